extends: shades
title: Bright Circles
languages: [en]
players: {max: 7}
deck: {cards: 28, values: {min: 0, max: 100}, step: 5, inks: [c, m, y]}
declare: never
aim: {rounds: 8}

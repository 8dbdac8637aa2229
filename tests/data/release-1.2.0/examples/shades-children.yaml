# For small children: large cards, hands of three, and no ink to name. shades-easy.yaml has round numbers instead.
extends: shades
title: {nl: Licht en donker, de: Hell und dunkel, en: Light and Dark, fr: Clair et foncé}
players: {max: 4}
hand: 3
deck: {cards: 24, values: {min: 0, max: 70}}
aim: {rounds: 7}                   # chooses the penalty limits, whatever the number of players
fit: [deck]                        # enlarges the deck if more players need it
declare: never
card: {width: 70 mm, height: 95 mm, circle: 60 mm}

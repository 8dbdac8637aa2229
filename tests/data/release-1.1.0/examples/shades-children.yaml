# For children: fewer cards, bolder differences, short rounds, and no ink to name.
extends: shades
title: {nl: Licht en donker, de: Hell und dunkel, en: Light and Dark}
players: {max: 4}
hand: 3
deck: {cards: 24, values: {min: 0, max: 70}}
penalty_limits: {4: 0, 3: 0, 2: 1}
declare: never
card: {width: 70 mm, height: 95 mm, circle: 60 mm}

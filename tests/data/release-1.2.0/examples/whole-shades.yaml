# The whole spec of the game in this folder. A build writes it anew, so edit a copy.
format: 1
game: shades
title: 49 Shades Darker
languages: [nl, de, en]
players: {min: 2, max: 7}
hand: 4
deck:
  cards: 49
  parts: 100
  values: {min: 1, max: 49}
  step: 1
  inks: [c, m, y, k]
  seed: 1
penalty_limits: {7: 3, 6: 4, 5: 5, 4: 6, 3: 7, 2: 8}
declare: after_second
penalty_cards: kept
playoff: noted
card: {width: 63 mm, height: 88 mm, circle: 50 mm, thickness: 0.32 mm}
print:
  shop: generic
  paper: a4
  duplex: long
  offset: {x: 0 mm, y: 0 mm}
  home_colour: rgb

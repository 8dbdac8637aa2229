format: 1
game: masters
title: XL-Masters
languages: [nl, de, en]
code:
  length: 4
  repeats: false
guess:
  repeats: true
colours: [red, yellow, green, blue, white, black]
rows: 10
table: {width: 120 cm, height: 65 cm}
pawns:
  count: 44
  diameter: 70 mm
  pairs: all
pegs:
  count: 40
  diameter: 20 mm
scoring:
  per_row: 1
  wrong_pegs_bonus: 3
  uncracked_bonus: 0
print:
  shop: generic
  paper: a4
  duplex: long
  offset: {x: 0 mm, y: 0 mm}
  home_colour: rgb

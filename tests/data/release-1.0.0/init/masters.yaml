# yaml-language-server: $schema=schema/spec.json
#
# XL-Masters: Mastermind on a big table.
# Change what you like, then run `xlgen check`: it explains every contradiction.
# A variant can also be a small file of its own that starts with `extends: masters`.

format: 1
game: masters
title: XL-Masters              # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # one rule sheet and one score sheet for each

code:
  length: 4                    # the pawns in a row
  repeats: false               # may the code hold a colour twice?
guess:
  repeats: true                # may a guess?

# From red, yellow, green, blue, white, black, orange, purple, pink, brown, grey and turquoise,
# or your own: {name: teal, cmyk: [90, 10, 45, 10], symbol: sun, label: {nl: petrol, de: Petrol, en: teal}}
colours: [red, yellow, green, blue, white, black]

rows: 10                       # the guesses that the table holds; the build proves that they are enough

# Lengths are in mm, cm or in. The board is laid out from these.
table: {width: 120 cm, height: 65 cm}

pawns:
  count: 44                    # at least length x (rows + 1)
  diameter: 70 mm
  pairs: all                   # which colours share a pawn: all, or a list such as [[red, green], [blue, yellow]]

pegs:
  count: 40                    # at least length x rows; each has a black end and a blank end
  diameter: 20 mm

scoring:
  per_row: 1                   # for the codemaker, for each row that was laid
  wrong_pegs_bonus: 3          # for the codebreaker, if the pegs were set wrongly
  uncracked_bonus: 0           # for the codemaker, if the code survives all rows

print:
  shop: generic                # generic, or the path of your own preset
  paper: a4                    # at home: a4, letter or a3
  duplex: long                 # the edge that your printer flips on: long or short; fold prints one side only
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb: each colour as it looks from a press; cmyk: its inks
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

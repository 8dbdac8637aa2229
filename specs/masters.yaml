# yaml-language-server: $schema=schema/spec.json
#
# XL-Masters: Mastermind on a big table.
# Change what you like, then run `xlgen check`: it explains every contradiction.
# A variant can also be a small file of its own that starts with `extends: masters`.
# With `fit: yes` in such a file, xlgen adjusts the inherited values until the game works.

format: 1
game: masters
title: XL-Masters              # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # rules and a score sheet for each; fr is built in too

# brand: {colour: "#0b5d3b", logo: logo.svg, imprint: Example Games}
# font: my-font.ttf            # or {regular: ..., bold: ..., fallback: [...]}

code:
  length: 4                    # the pawns in a row
  repeats: false               # may the code hold a colour twice?
guess:
  repeats: true                # may a guess?

# From red, yellow, green, blue, white, black, orange, purple, pink, brown, grey and turquoise,
# in English, Dutch, German or French; or your own, with cmyk or with hex: "#007c91" in its place:
# {name: teal, cmyk: [90, 10, 45, 10], symbol: sun, label: {nl: petrol, de: Petrol, en: teal}}
colours: [red, yellow, green, blue, white, black]

rows: 10                       # the guesses that the table holds; the build proves that they are enough
# aim: {cracked: 80%}          # in place of rows: the fewest in which beginners crack this share of the codes

# Lengths are in mm, cm or in. The board is laid out from these.
table: {width: 120 cm, height: 65 cm}

pawns:
  count: 44                    # at least length x (rows + 1)
  diameter: 70 mm
  pairs: all                   # which colours share a pawn: all, or a list such as [[red, green], [blue, yellow]]
  # thickness: 2 mm            # for the stacks in the tray and the height of the hood

pegs:
  count: 40                    # at least length x rows; each is black on one side and white on the other
  diameter: 20 mm

scoring:
  per_row: 1                   # for the codemaker, for each row that was laid
  wrong_pegs_bonus: 3          # for the codebreaker, if the pegs were set wrongly
  uncracked_bonus: 0           # for the codemaker, if the code survives all rows

# A table to build from one sheet material, with a laser or a router:
# wood: {thickness: 6 mm, bed: {width: 600 mm, height: 400 mm}, kerf: 0.15 mm}

# For a table like the leaflet's that you already have, make only the rules and the score sheets:
# own_table: yes

# pieces: [board, pawns, pegs, screen, rules]    # make and order only these

print:
  shop: generic                # generic, or the path of your own preset
  paper: a4                    # at home: a4, letter, legal, a3, tabloid, or {width: 330 mm, height: 483 mm}
  duplex: long                 # the edge that your printer flips on: long or short; or manual, or fold for one side
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb: each colour as it looks from a press; cmyk: its inks
  # margin: 5 mm               # the edge that your printer cannot reach
  # copies: 50                 # whole games; the job ticket multiplies by it
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

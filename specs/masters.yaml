# yaml-language-server: $schema=schema/spec.json
#
# XL-Masters: Mastermind on a big table.
# Change what you like, and then run `xlgen check`, which explains any values that contradict each other.
# A variant can also be a small file of its own that starts with `extends: masters`.
# With `fit: yes` in such a file, xlgen adjusts the inherited values until the game works.

format: 1
game: masters
title: XL-Masters              # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # each gets rules and a score sheet; fr is built in too

# brand: {colour: "#0b5d3b", logo: logo.svg, imprint: Example Games}
# font: my-font.ttf            # or {regular: ..., bold: ..., fallback: [...]}

code:
  length: 4                    # how many pawns a row has
  repeats: false               # whether the code may repeat a colour
guess:
  repeats: true                # whether a guess may repeat a colour

# Choose from red, yellow, green, blue, white, black, orange, purple, pink, brown, grey and turquoise, named in
# English, Dutch, German or French. Or describe a colour of your own, with cmyk or with hex: "#007c91":
# {name: teal, cmyk: [90, 10, 45, 10], symbol: sun, label: {nl: petrol, de: Petrol, en: teal}}
colours: [red, yellow, green, blue, white, black]

rows: 10                       # how many guesses the table holds; the build proves that they are enough
# Or replace rows with an aim, and xlgen chooses the fewest rows in which that share of the codes is cracked:
# aim: {cracked: 80%, skill: beginner}

# Lengths are in mm, cm or in. xlgen lays the board out from the sizes of the table, pawns and pegs.
table: {width: 120 cm, height: 65 cm}

pawns:
  count: 44                    # at least length x (rows + 1)
  diameter: 70 mm
  pairs: all                   # which colours share a pawn: all, or a list such as [[red, green], [blue, yellow]]
  # thickness: 2 mm            # this sets the height of the stacks in the tray, and of the hood

pegs:
  count: 40                    # at least length x rows; each is black on one side and white on the other
  diameter: 20 mm

scoring:
  per_row: 1                   # for the codemaker, for each row that was laid
  wrong_pegs_bonus: 3          # for the codebreaker, if the pegs were set wrongly
  uncracked_bonus: 0           # for the codemaker, if the code survives all rows

# To get laser or router files for a wooden tabletop and its pieces:
# wood: {thickness: 6 mm, bed: {width: 600 mm, height: 400 mm}, kerf: 0.15 mm}

# If you already have a table with pawns and pegs, make only the rules and the score sheets:
# own_table: yes
# You can then add `sides: 1` under pawns, if each has one colour, and `colours: [red, white]` under pegs.

# pieces: [board, pawns, pegs, screen, rules]    # make and order only these pieces; screen is the hood

print:
  shop: generic                # generic, or the path of your own preset
  paper: a4                    # at home: a4, letter, legal, a3, tabloid, or {width: 330 mm, height: 483 mm}
  duplex: long                 # long or short: the edge that your printer flips on; manual: you turn the paper;
                               # fold: print one side, fold and glue
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb suits most printers; use cmyk if yours takes CMYK unchanged
  # margin: 5 mm               # the edge that your printer cannot reach
  # copies: 50                 # how many games the job ticket orders
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

# yaml-language-server: $schema=schema/spec.json
#
# 49 Shades Darker: a game of seeing nuances of colour.
# Change what you like, then run `xlgen check`: it explains every contradiction.
# A variant can also be a small file of its own that starts with `extends: shades`.
# With `fit: yes` in such a file, xlgen adjusts the inherited values until the game works.

format: 1
game: shades
title: 49 Shades Darker        # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # rules and a score sheet for each; fr is built in too

# brand: {colour: "#0b5d3b", logo: logo.svg, imprint: Example Games}
# font: my-font.ttf            # or {regular: ..., bold: ..., fallback: [...]}

players: {min: 2, max: 7}
hand: 4                        # the cards that each player is dealt; at least 3

deck:
  cards: 49
  parts: 100                   # the inks add up to this on every card
  values: {min: 1, max: 49}    # the range of one ink, in percent
  step: 1                      # every value is a multiple of this; 5 gives round numbers
  inks: [c, m, y, k]           # or three of them; without k the colours are bright and plain
  seed: 1                      # another seed gives another deck
  # file: my-deck.csv          # your own cards, in the columns c,m,y,k: CSV, .xlsx or .ods, beside this file

# Players still in, and the most penalty cards that each may have. Every count from 2 to players.max needs a limit,
# and players x (hand + limit) may not exceed the cards.
penalty_limits: {7: 3, 6: 4, 5: 5, 4: 6, 3: 7, 2: 8}
# aim: {rounds: 10}            # in place of penalty_limits: xlgen chooses them for games of this length

# Where the original rules are silent. The rule sheets follow what you choose.
declare: after_second          # name one ink after the second card; never: all rising inks stay in play
penalty_cards: kept            # they stay with their owner; noted: they go on the score sheet and back in the deck
playoff: noted                 # in a play-off the cards go back; kept is refused, because any deck could run out

# Lengths are in mm, cm or in. The circle stays 3 mm or more from the edge.
card:
  width: 63 mm
  height: 88 mm
  circle: 50 mm
  thickness: 0.32 mm           # of the stock; it sets the depth of the box
  # sleeves: yes               # a box for cards in standard clear sleeves

# pieces: [cards, rule-cards, box]    # make and order only these

print:
  shop: generic                # generic, sra3, meinspiel, drivethrucards, makeplayingcards, thegamecrafter,
                               # or the path of your own preset
  paper: a4                    # at home: a4, letter, legal, a3, tabloid, or {width: 330 mm, height: 483 mm}
  duplex: long                 # the edge that your printer flips on: long or short; or manual, or fold for one side
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb: each tint as it looks from a press; cmyk: its inks
  # margin: 5 mm               # the edge that your printer cannot reach
  # gap: 3 mm                  # between cards at home
  # sets: 4                    # decks with a mark each, for a class
  # copies: 50                 # whole games; the job ticket multiplies by it
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

# yaml-language-server: $schema=schema/spec.json
#
# 49 Shades Darker: a game of seeing nuances of colour.
# Change what you like, then run `xlgen check`: it explains every contradiction.
# A variant can also be a small file of its own that starts with `extends: shades`.

format: 1
game: shades
title: 49 Shades Darker        # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # one rule sheet and one score sheet for each

players: {min: 2, max: 7}
hand: 4                        # the cards that each player is dealt; at least 3

deck:
  cards: 49
  parts: 100                   # cyan, magenta, yellow and black add up to this on every card
  values: {min: 1, max: 49}    # the range of one ink, in percent
  seed: 1                      # another seed gives another deck
  # file: my-deck.csv          # your own cards, in the columns c,m,y,k; the path is relative to this file

# Players still in, and the most penalty cards that each may have. Every count from 2 to players.max needs a limit,
# and players x (hand + limit) may not exceed the cards.
penalty_limits: {7: 3, 6: 4, 5: 5, 4: 6, 3: 7, 2: 8}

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

print:
  shop: generic                # generic, meinspiel, drivethrucards, or the path of your own preset
  paper: a4                    # at home: a4, letter or a3
  duplex: long                 # the edge that your printer flips on: long or short; fold prints one side only
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb: each tint as it looks from a press; cmyk: its inks
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

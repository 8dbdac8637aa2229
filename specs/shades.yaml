# yaml-language-server: $schema=schema/spec.json
#
# 49 Shades Darker: a game of seeing nuances of colour.
# Change what you like, and then run `xlgen check`, which explains any values that contradict each other.
# A variant can also be a small file of its own that starts with `extends: shades`.
# With `fit: yes` in such a file, xlgen adjusts the inherited values until the game works.

format: 1
game: shades
title: 49 Shades Darker        # or one for each language: {nl: ..., de: ..., en: ...}
languages: [nl, de, en]        # each gets rules and a score sheet; fr is built in too

# brand: {colour: "#0b5d3b", logo: logo.svg, imprint: Example Games}
# font: my-font.ttf            # or {regular: ..., bold: ..., fallback: [...]}

players: {min: 2, max: 7}
hand: 4                        # how many cards each player is dealt; at least 3

deck:
  cards: 49
  parts: 100                   # the sum of the ink percentages on every card
  values: {min: 1, max: 49}    # the range of one ink, in percent
  step: 1                      # every value is a multiple of this; 5 gives round numbers
  inks: [c, m, y, k]           # or three of them; without k the colours are bright and plain
  seed: 1                      # another seed gives another deck
  # file: my-deck.csv          # your own cards, in the columns c,m,y,k: CSV, .xlsx or .ods, beside this file

# The most penalty cards that a player may have, by how many players began the round. Every number from 2 to
# players.max needs a limit, and the deck must have at least players x (hand + limit) cards.
penalty_limits: {7: 3, 6: 4, 5: 5, 4: 6, 3: 7, 2: 8}
# Or replace penalty_limits with an aim, and xlgen chooses limits that give games of that length:
# aim: {rounds: 10, players: 6, skill: beginner}
# Or replace penalty_limits with a number of rounds. Nobody goes out, and the most points win:
# rounds: 5

# The original rules leave these questions open. The printed rules follow your answers.
declare: after_second          # name one ink after the second card; never: all rising inks stay in play
penalty_cards: kept            # they stay with their owner; noted: they go on the score sheet and back in the deck

# Lengths are in mm, cm or in. The circle stays 3 mm or more from the edge.
card:
  width: 63 mm
  height: 88 mm
  circle: 50 mm
  thickness: 0.32 mm           # the card stock's thickness sets the depth of the box
  # sleeves: yes               # make the box large enough for cards in standard clear sleeves

# pieces: [cards, rule-cards, box]    # make and order only these pieces

print:
  shop: generic                # generic, sra3, meinspiel, drivethrucards, makeplayingcards, thegamecrafter,
                               # or the path of your own preset; the last four get their files in upload/
  paper: a4                    # at home: a4, letter, legal, a3, tabloid, or {width: 330 mm, height: 483 mm}
  duplex: long                 # long or short: the edge that your printer flips on; manual: you turn the paper;
                               # fold: print one side, fold and glue
  offset: {x: 0 mm, y: 0 mm}   # moves the backs right and up; home/calibration.pdf gives the numbers
  home_colour: rgb             # rgb suits most printers; use cmyk if yours takes CMYK unchanged
  # margin: 5 mm               # the edge that your printer cannot reach
  # gap: 3 mm                  # the space between cards at home
  # sets: 4                    # several decks, each with its own mark, as for a class
  # copies: 50                 # how many games the job ticket orders
  # profile: my-press.icc      # your shop's CMYK profile, in place of FOGRA39

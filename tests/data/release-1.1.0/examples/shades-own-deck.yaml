# Your own cards, from a spreadsheet. They are checked and proved, and never changed.
extends: shades
title: Sixteen Shades
languages: [en]
players: {max: 2}
deck: {file: own-deck.csv, cards: 16, values: {min: 0, max: 75}}
penalty_limits: {2: 4}
texts:
  en:
    shades-winner: "*The last player left wins*, and deals the next game."

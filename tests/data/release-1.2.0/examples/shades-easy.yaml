# Easier and shorter than the adults' game: round numbers, and no black ink, so the colours are bright and plain.
extends: shades
title: {nl: Bonte rondjes, de: Bunte Kreise, en: Bright Circles, fr: Ronds de couleur}
players: {max: 4}
deck:
  cards: 20
  values: {min: 0, max: 75}
  step: 5
  inks: [c, m, y]
aim: {rounds: 7}                   # chooses the penalty limits, whatever the number of players
fit: [deck]                        # changes the deck for more players, which can cost the round numbers;
                                   # docs/decks.md has a version for seven that keeps them
declare: never

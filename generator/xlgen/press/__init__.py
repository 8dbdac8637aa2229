"""Turns pieces into files, for a shop, a home printer and a screen. It knows no game."""

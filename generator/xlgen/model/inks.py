"""Amounts of the four process inks."""

Ink = tuple[float, float, float, float]  # percentages of cyan, magenta, yellow and black

FULL_INK = 400  # percent: all four solid, so as a limit it is none

"""Amounts of the four process inks."""

Ink = tuple[float, float, float, float]  # percentages of cyan, magenta, yellow and black

SOLID = 100  # percent of one ink
FULL_INK = 4 * SOLID  # as a limit, it is none
LEAST_COLOURED_TEXT = 8  # points: smaller type that is white, or of several inks, blurs when the plates slip

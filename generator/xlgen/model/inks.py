"""Amounts of the four process inks."""

Ink = tuple[float, float, float, float]  # percentages of cyan, magenta, yellow and black

SOLID = 100  # percent of one ink
FULL_INK = 4 * SOLID  # an ink limit that allows everything
LEAST_COLOURED_TEXT = 8  # points: smaller type that is white, or of several inks, blurs on misregistered plates

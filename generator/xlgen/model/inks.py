"""Amounts of the four process inks."""

Ink = tuple[float, float, float, float]  # percentages of cyan, magenta, yellow and black

SOLID = 100  # percent of one ink
FULL_INK = 4 * SOLID  # an ink limit that allows everything
LEAST_COLOURED_TEXT = 8  # points: smaller type that is white, or of several inks, blurs on misregistered plates


def blend(start: Ink, end: Ink, share: float = 0.5) -> Ink:
    """Return the inks that lie this share of the way from `start` to `end`, in whole percentages."""
    cyan, magenta, yellow, black = (round(one + share * (other - one)) for one, other in zip(start, end, strict=True))
    return cyan, magenta, yellow, black

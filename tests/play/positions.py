"""Screen sizes, and stored games that put the page in a given position."""

YOU, COMPUTER = 0, 1
UPRIGHT = {"width": 360, "height": 600}
ON_ITS_SIDE = {"width": 640, "height": 320}
LAPTOP = {"width": 1280, "height": 600}
CODE = [4, 2, 5, 0]


def board(maker, **changes):
    return {"maker": maker, "code": CODE, "guesses": [], "row": [], "pegs": [], "isVoid": False, **changes}


def last_round(maker, totals):
    return {"rounds": 2, "roundsLeft": 1, "maker": maker, "totals": totals}


def shades_match(penalties, *, hand, turned, costs, out=()):
    """Return a round of Shades in which these seats are already out, and the players had these penalty cards."""
    standing = {"penalties": [None if seat in out else count for seat, count in enumerate(penalties)], "playoff": False}
    kept = [[0] * count for count in penalties]
    hands = [[] if seat in out else hand for seat in range(len(penalties))]
    return {
        "round": 5,
        "standing": standing,
        "kept": kept,
        "hands": hands,
        "turned": turned,
        "named": 0,
        "costs": costs,
    }

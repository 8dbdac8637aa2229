"""For each ink, the operator that sets it as a fill. In capitals, the same operator sets a stroke."""

from collections.abc import Collection
from functools import lru_cache

from xlgen.colour.profile import Look, Profile
from xlgen.draw.shapes import BLACK, PAPER, Ink


def in_ink(inks: Collection[Ink], limit: float) -> dict[Ink, str]:
    """Above the limit, black stays and the other three give way alike."""
    return {ink: _in_ink(ink, limit) for ink in inks}


def as_seen(inks: Collection[Ink], profile: Profile) -> dict[Ink, str]:
    """In the RGB or the grey that each looks like on paper."""
    return {ink: _as_seen(ink, look) for ink, look in profile.looks(inks).items()}


@lru_cache(maxsize=4096)
def _in_ink(ink: Ink, limit: float) -> str:
    cyan, magenta, yellow, black = ink
    if sum(ink) > limit:
        share = (limit - black) / (cyan + magenta + yellow)
        ink = cyan * share, magenta * share, yellow * share, black
    return " ".join(f"{round(part / 100, 4):zg}" for part in ink) + " k"


def _as_seen(ink: Ink, look: Look) -> str:
    red, green, blue = look
    if any(ink[:3]):
        return f"{red:.3f} {green:.3f} {blue:.3f} rg"
    # Drivers print grey with black ink alone.
    if ink == BLACK:
        return "0 g"
    return "1 g" if ink == PAPER else f"{green:.3f} g"

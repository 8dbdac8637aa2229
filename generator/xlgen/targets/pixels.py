"""The limit on the size of one picture."""

import math

from xlgen.draw.art import Page
from xlgen.draw.piece import Piece
from xlgen.model import limits
from xlgen.model.papers import INCH
from xlgen.model.problems import Problem, Refusal


def require_pixels(piece: Piece, page: Page, dpi: int, *, advice: str) -> None:
    """Refuse a picture that is too large. `{dpi}` in the advice stands for the finest resolution that would do."""
    pixels = page.width * page.height * (dpi / INCH) ** 2
    if pixels <= limits.PNG_PIXELS:
        return
    finest = int(dpi * math.sqrt(limits.PNG_PIXELS / pixels))
    size = f"{round(page.width, 1):g} × {round(page.height, 1):g} mm"
    message = (
        f"the {piece.name} of {size} at {dpi} dpi takes {pixels:,.0f} pixels, above the limit of "
        f"{limits.PNG_PIXELS:,}; {advice.format(dpi=finest)}"
    )
    raise Refusal(Problem(message, piece.size_keys))

"""An SVG as a logo: cropped to what it draws, on a plate that shows it."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.logo import Logo
from xlgen.draw.shapes import BLACK, PAPER, Box, Group, Ink, Rect, Shape
from xlgen.formats.logo.plate import SOLID, Samples, choose_plate
from xlgen.formats.logo.svg import read_svg
from xlgen.formats.png import rasterise

_DPI = 100


def vector_logo(data: bytes, profile: Profile, plates: Sequence[Ink]) -> Logo:
    area, shapes = read_svg(data, profile)
    rgb, opacity = _pixels(area, shapes, profile)
    rows, columns = np.nonzero(opacity > 255 - SOLID)
    if not len(rows):
        raise ValueError("it draws nothing inside its viewBox")
    across = area.width / opacity.shape[1]
    down = area.height / opacity.shape[0]
    drawn = Box(
        x=float(columns.min() - 1) * across,
        y=float(rows.min() - 1) * down,
        width=float(np.ptp(columns) + 3) * across,
        height=float(np.ptp(rows) + 3) * down,
    ).meet(area)
    picture = Group(shapes, -drawn.x, -drawn.y, clip=drawn)
    return Logo(drawn.width, drawn.height, (picture,), choose_plate(rgb, opacity, plates, profile))


def _pixels(area: Box, shapes: tuple[Shape, ...], profile: Profile) -> tuple[Samples, Samples]:
    """Colours and opacity. Where the logo is clear, it looks different on paper and on black."""
    pages = [Page(area.width, area.height, (Rect(area.grown(1), ground), *shapes)) for ground in (PAPER, BLACK)]
    on_paper, on_black = (
        np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) for png in rasterise(pages, profile, _DPI)
    )
    difference = np.abs(on_paper[..., 1].astype(int) - on_black[..., 1])
    return on_paper, (255 - difference).astype(np.uint8)

"""Places a logo in its own colours, on a plate that shows it on any ground."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from xlgen.draw.art import Art
from xlgen.draw.shapes import Box, Group, Ink, Picture, Pixels, Rect, Shape
from xlgen.model.papers import INCH
from xlgen.model.problems import Problem

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_PAD = 0.14  # of the plate's shorter side
_FINE_DPI = 600  # for a logo of up to _FINE_UP_TO mm, in which the lines can be very thin
_FINE_UP_TO = 85
_DPI = 300
_MAX_SIDE = 4000  # pixels
_MIN_DPI = 200  # on a piece that is held in the hand
_MIN_DPI_LARGE = 100  # on a piece that lies or stands at arm's length
_LARGE = 300.0  # mm
_TRACED_SIDE = 1000  # pixels
_TRACED_CONTRAST = 0.4  # of the logo's highest contrast with its plate


@dataclass(frozen=True)
class Logo:
    width: float  # in any unit: only the proportions matter
    height: float
    plate: Ink  # paper; or a tone of the theme, for a logo that would vanish on paper
    pixels: Callable[[int], Pixels]  # draws the logo on its plate, with at most so many pixels along its longer side


def logo_size(logo: Logo | None, width: float, height: float) -> tuple[float, float]:
    """Return the size of the plate in a room of this size, which is zero without a logo."""
    if logo is None:
        return 0, 0
    pad, scale = _fitted(logo, width, height)
    return scale * logo.width + 2 * pad, scale * logo.height + 2 * pad


def place_logo(logo: Logo | None, room: Box, *, across: float = 0.5, down: float = 0.5) -> tuple[Shape, ...]:
    """Draw the logo on its plate, as large as `room` allows. `across` and `down` align it, from 0 to 1."""
    if logo is None or min(room.size) <= 0:
        return ()
    plate, pad = _plate_in(logo, room, across, down)
    box = plate.grown(-pad)
    printed = max(box.size)
    dots = max(_DPI * printed, _FINE_DPI * min(printed, _FINE_UP_TO)) / INCH
    return Rect(plate, logo.plate, radius=0.6 * pad), Picture(box, logo.pixels(min(round(dots), _MAX_SIDE)))


def logo_area(logo: Logo, room: Box) -> "BaseGeometry":
    """Trace the logo in one colour, for engraving: all that stands out from its plate, where place_logo puts it."""
    import shapely

    plate, pad = _plate_in(logo, room, across=0.5, down=0.5)
    box = plate.grown(-pad)
    width, height, cmyk, _ = logo.pixels(_TRACED_SIDE)
    inks = np.frombuffer(cmyk, np.uint8).reshape(height, width, 4)
    contrast = np.abs(inks - 2.55 * np.array(logo.plate)).max(axis=2)
    is_marked = contrast > _TRACED_CONTRAST * contrast.max()
    # Each run of marked pixels in a row becomes a box, and simplifying their union removes the steps.
    rows, ends = np.nonzero(np.diff(is_marked, axis=1, prepend=False, append=False))
    traced = shapely.union_all(shapely.box(ends[::2], rows[::2], ends[1::2], rows[::2] + 1)).simplify(1.3)
    return shapely.transform(traced, lambda points: points * box.size / (width, height) + (box.x, box.y))


def _plate_in(logo: Logo, room: Box, across: float, down: float) -> tuple[Box, float]:
    """Return the plate's place in the room, and its margin around the logo."""
    width, height = logo_size(logo, room.width, room.height)
    plate = Box(room.x + across * (room.width - width), room.y + down * (room.height - height), width, height)
    return plate, _fitted(logo, room.width, room.height)[0]


def _fitted(logo: Logo, width: float, height: float) -> tuple[float, float]:
    """Return the plate's margin in mm, and the logo's scale."""
    pad = _PAD * min(logo.width, logo.height) / (1 - 2 * _PAD)
    scale = min(width / (logo.width + 2 * pad), height / (logo.height + 2 * pad))
    return pad * scale, scale


def coarse_logo(art: Art, logo: Logo | None) -> list[Problem]:
    """Return a warning if the logo has too few pixels for its size on this piece."""
    if logo is None or not art.items:
        return []
    wanted = _MIN_DPI_LARGE if max(art.width, art.height) > _LARGE else _MIN_DPI
    shapes = (shape for face in art.items[0] for shape in face.shapes)
    pixels, width = min(_pictures(shapes, scale=1), key=lambda found: found[0] / found[1], default=(0, 0))  # coarsest
    needed = round(wanted * width / INCH)
    if pixels >= needed:
        return []
    cause = f"the logo is {pixels} pixels wide and is printed {width:.0f} mm wide, so it will look blurred"
    remedy = f"{wanted} dpi takes {needed} pixels, or use an SVG"
    return [Problem(cause, remedy, ("brand.logo",), severity="warning")]


def _pictures(shapes: Iterable[Shape], *, scale: float) -> Iterator[tuple[int, float]]:
    """Yield the width of each picture, in pixels and as printed."""
    for shape in shapes:
        if isinstance(shape, Picture):
            yield shape.pixels.width, shape.box.width * scale
        elif isinstance(shape, Group):
            yield from _pictures(shape.shapes, scale=scale * shape.scale)

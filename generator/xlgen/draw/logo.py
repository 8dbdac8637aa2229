"""A logo, always in its own colours, on a plate that shows it on any ground."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from xlgen.draw.art import Art
from xlgen.draw.shapes import Box, Group, Ink, Picture, Rect, Shape
from xlgen.model.papers import INCH
from xlgen.model.problems import Problem

_PAD = 0.14  # of the plate's shorter side
_LEAST_DPI = 200  # on a piece that is held in the hand
_LEAST_DPI_LARGE = 100  # on one that lies or stands at arm's length
_LARGE = 300.0  # mm


@dataclass(frozen=True)
class Logo:
    width: float
    height: float
    shapes: tuple[Shape, ...]  # in that width and height, whatever their unit
    plate: Ink  # paper; or a dark colour, for a logo that would vanish on paper


def logo_size(logo: Logo | None, width: float, height: float) -> tuple[float, float]:
    """How much of that room the plate takes; nothing without a logo."""
    if logo is None:
        return 0, 0
    pad, scale = _fitted(logo, width, height)
    return scale * logo.width + 2 * pad, scale * logo.height + 2 * pad


def place_logo(logo: Logo | None, room: Box, *, across: float = 0.5, down: float = 0.5) -> tuple[Shape, ...]:
    """The logo on its plate, as large as `room` allows. `across` and `down` align it, from 0 to 1."""
    if logo is None:
        return ()
    pad, scale = _fitted(logo, room.width, room.height)
    width, height = logo_size(logo, room.width, room.height)
    plate = Box(room.x + across * (room.width - width), room.y + down * (room.height - height), width, height)
    return Rect(plate, logo.plate, radius=0.6 * pad), Group(logo.shapes, plate.x + pad, plate.y + pad, scale=scale)


def _fitted(logo: Logo, width: float, height: float) -> tuple[float, float]:
    """The plate's margin in mm, and the logo's scale."""
    pad = _PAD * min(logo.width, logo.height) / (1 - 2 * _PAD)
    scale = min(width / (logo.width + 2 * pad), height / (logo.height + 2 * pad))
    return pad * scale, scale


def coarse_logo(art: Art, logo: Logo | None) -> list[Problem]:
    """A warning if the logo has too few pixels for its size on this piece."""
    if logo is None or not art.items or not any(_pictures(logo.shapes, scale=1)):
        return []
    wanted = _LEAST_DPI_LARGE if max(art.width, art.height) > _LARGE else _LEAST_DPI
    shapes = (shape for face in art.items[0] for shape in face.shapes)
    pixels, width = min(_pictures(shapes, scale=1), key=lambda found: found[0] / found[1], default=(0, 0))  # coarsest
    needed = round(wanted * width / INCH)
    if pixels >= needed:
        return []
    message = (
        f"the logo is {pixels} pixels wide and is printed {width:.0f} mm wide, so it will look blurred; "
        f"{wanted} dpi takes {needed} pixels, and an SVG is sharp at any size"
    )
    return [Problem(message, ("brand.logo",), severity="warning")]


def _pictures(shapes: Iterable[Shape], *, scale: float) -> Iterator[tuple[int, float]]:
    """The width of each picture, in pixels and as printed."""
    for shape in shapes:
        if isinstance(shape, Picture):
            yield shape.pixels.width, shape.box.width * scale
        elif isinstance(shape, Group):
            yield from _pictures(shape.shapes, scale=scale * shape.scale)

"""Places a logo in its own colours, on a plate that shows it on any ground."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from xlgen.draw.shapes import Box, Ink, Picture, Pixels, Rect, Shape
from xlgen.model.papers import INCH

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_PAD = 0.14  # of the plate's shorter side
_FINE_DPI = 600  # for a logo of up to _FINE_UP_TO mm, in which the lines can be very thin
_FINE_UP_TO = 85
_DPI = 300
_LEAST_DPI = 200  # a logo is never printed so large that it has less
LEAST_PIXELS = 120  # along its longer side, which then measures 15 mm
_TRACED_SIDE = 1000  # pixels
_OUTLINE = 6  # pixels at each side of an edge between two colours
_DARKNESS = (0.45, 0.55, 0.12, 1)  # how much each ink darkens paper, about
_EDGE = 70  # the difference in any channel, out of 255, that makes such an edge


@dataclass(frozen=True)
class Logo:
    width: int  # in pixels
    height: int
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
    return Rect(plate, logo.plate, radius=0.6 * pad), Picture(box, logo.pixels(round(dots)))


def logo_area(logo: Logo, room: Box) -> "BaseGeometry":
    """Trace the logo in one colour, for engraving, where place_logo puts it."""
    import shapely

    plate, pad = _plate_in(logo, room, across=0.5, down=0.5)
    box = plate.grown(-pad)
    pixels = logo.pixels(_TRACED_SIDE)
    width, height = pixels.width, pixels.height
    is_marked = _burnt(pixels, logo.plate)
    # Each run of marked pixels in a row becomes a box, and simplifying their union removes the steps.
    rows, ends = np.nonzero(np.diff(is_marked, axis=1, prepend=False, append=False))
    traced = shapely.union_all(shapely.box(ends[::2], rows[::2], ends[1::2], rows[::2] + 1)).simplify(1.3)
    return shapely.transform(traced, lambda points: points * box.size / (width, height) + (box.x, box.y))


def _burnt(pixels: Pixels, plate: Ink) -> np.ndarray:
    """Choose the pixels to engrave: strong colours in full, with a gap where two meet, and faint ones in outline."""
    inks = np.frombuffer(pixels.cmyk, np.uint8).reshape(pixels.height, pixels.width, 4)
    from_plate = np.abs(inks - 2.55 * np.array(plate))
    is_visible = from_plate.max(axis=2) > _EDGE
    strength = from_plate @ _DARKNESS
    is_strong = strength > strength.max() / 3.3
    reach = max(1, round(_OUTLINE * max(inks.shape) / _TRACED_SIDE))

    def nearby(values: np.ndarray, *, beyond: int = 0, reach: int = reach) -> np.ndarray:
        """Return the highest value within reach of each pixel. Outside the picture, the value is `beyond`."""
        values = np.pad(values, reach, constant_values=beyond)
        for axis in (0, 1):
            values = sliding_window_view(values, 2 * reach + 1, axis).max(axis=-1)
        return values

    channels = np.frombuffer(pixels.rgb, np.uint8).reshape(pixels.height, pixels.width, 3).transpose(2, 0, 1)
    is_edge = np.any([nearby(channel) - ~nearby(~channel) > _EDGE for channel in channels], axis=0)
    is_gap = is_edge & ~nearby(~is_strong, beyond=True, reach=reach + 3)  # a smoothed rim is no second colour
    is_outline = is_visible & nearby(~is_visible, beyond=True) & ~nearby(is_strong)
    burnt: np.ndarray = (is_strong & ~is_gap) | is_outline
    return burnt


def _plate_in(logo: Logo, room: Box, across: float, down: float) -> tuple[Box, float]:
    """Return the plate's place in the room, and its margin around the logo."""
    width, height = logo_size(logo, room.width, room.height)
    plate = Box(room.x + across * (room.width - width), room.y + down * (room.height - height), width, height)
    return plate, _fitted(logo, room.width, room.height)[0]


def _fitted(logo: Logo, width: float, height: float) -> tuple[float, float]:
    """Return the plate's margin in mm, and the logo's scale."""
    pad = _PAD * min(logo.width, logo.height) / (1 - 2 * _PAD)
    scale = min(width / (logo.width + 2 * pad), height / (logo.height + 2 * pad), INCH / _LEAST_DPI)
    return pad * scale, scale

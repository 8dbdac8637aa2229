"""Which plate shows a logo: its edges must not vanish into the colour behind them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import srgb
from xlgen.draw.shapes import Ink

Samples = NDArray[np.uint8]

SOLID = 200  # of 255: a pixel with more opacity counts as part of the logo
_CLEAR = 60
_REACH = 2  # pixels from a clear one, that count as the edge
_VANISHES = 50  # of 255: the largest difference in any channel
_TOLERATED = 0.1  # of the edge


def choose_plate(rgb: Samples, opacity: Samples, plates: Sequence[Ink], profile: Profile) -> Ink:
    """The first plate that shows nearly all of the edge, or else the one that shows most."""
    edge = rgb[(opacity > SOLID) & _near(opacity < _CLEAR)].astype(int)
    if not len(edge):
        return plates[0]
    looks = 255 * srgb(profile.lab(plates))
    lost = [float((np.abs(edge - look).max(axis=1) < _VANISHES).mean()) for look in looks]
    worst_allowed = max(_TOLERATED, min(lost))
    return next(plate for plate, share in zip(plates, lost, strict=True) if share <= worst_allowed)


def _near(pixels: NDArray[np.bool_]) -> NDArray[np.bool_]:
    height, width = pixels.shape
    padded = np.pad(pixels, _REACH)
    near = np.zeros_like(pixels)
    for down in range(2 * _REACH + 1):
        for across in range(2 * _REACH + 1):
            near |= padded[down : down + height, across : across + width]
    return near

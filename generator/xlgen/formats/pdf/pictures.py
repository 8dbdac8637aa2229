"""Pixels, as reportlab takes them."""

from functools import lru_cache

import numpy as np
from PIL import Image
from reportlab.lib.utils import ImageReader

from xlgen.draw.shapes import Pixels


@lru_cache(maxsize=4)
def image_of(pixels: Pixels, *, in_ink: bool, ink_limit: float) -> ImageReader:
    size = pixels.width, pixels.height
    if not in_ink:
        return ImageReader(Image.frombytes("RGB", size, pixels.rgb))
    return ImageReader(Image.frombytes("CMYK", size, _within(pixels.cmyk, ink_limit)))


def _within(cmyk: bytes, ink_limit: float) -> bytes:
    """Where there is too much ink, black stays and the other three give way alike."""
    inks = np.frombuffer(cmyk, np.uint8).reshape(-1, 4).astype(np.int32)
    coloured = inks[:, :3].sum(axis=1)
    room = int(ink_limit * 255 / 100) - inks[:, 3]
    over = coloured > room
    inks[over, :3] = inks[over, :3] * room[over, None] // coloured[over, None]
    return inks.astype(np.uint8).tobytes()

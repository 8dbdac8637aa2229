"""Pixels as a PDF image."""

from functools import lru_cache

import numpy as np

from xlgen.draw.shapes import Pixels
from xlgen.formats.pdf.objects import Stream, stream


@lru_cache(maxsize=4)
def image_of(pixels: Pixels, *, in_ink: bool, ink_limit: float) -> Stream:
    entries = f"/Type /XObject /Subtype /Image /Width {pixels.width} /Height {pixels.height} /BitsPerComponent 8"
    if not in_ink:
        return stream(pixels.rgb, f"{entries} /ColorSpace /DeviceRGB")
    return stream(_within(pixels.cmyk, ink_limit), f"{entries} /ColorSpace /DeviceCMYK")


def _within(cmyk: bytes, ink_limit: float) -> bytes:
    """Where there is too much ink, black stays and the other three give way alike."""
    inks = np.frombuffer(cmyk, np.uint8).reshape(-1, 4).astype(np.int32)
    coloured = inks[:, :3].sum(axis=1)
    room = int(ink_limit * 255 / 100) - inks[:, 3]
    over = coloured > room
    inks[over, :3] = inks[over, :3] * room[over, None] // coloured[over, None]
    return inks.astype(np.uint8).tobytes()

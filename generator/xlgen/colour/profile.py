"""A press profile, which tells what a mix of inks looks like on paper."""

import hashlib
import struct
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from xlgen import bundled
from xlgen.colour import icc
from xlgen.colour.spaces import D50, Floats, lab_to_xyz, srgb, xyz_to_lab
from xlgen.model.inks import Ink

Look = Sequence[float]  # sRGB, from 0 to 1


class Profile:
    """A CMYK output profile. Any other data raises a ValueError with the cause."""

    def __init__(self, data: bytes) -> None:
        if data[36:40] != b"acsp":
            raise ValueError("it is not an ICC profile")
        if data[16:20] != b"CMYK":
            raise ValueError(f"it describes {data[16:20].decode('latin-1').strip()} colours, not CMYK inks")
        if data[12:16] != b"prtr":
            raise ValueError("it is not the output profile of a press")
        if int.from_bytes(data[:4]) > len(data):
            raise ValueError(f"it is cut off after {len(data):,} of {int.from_bytes(data[:4]):,} bytes")
        self.data = data
        self._looks: dict[Ink, Look] = {}
        self.version = data[8]
        self.digest = hashlib.sha256(data).hexdigest()
        try:
            tags = icc.tags(data)
            self.name = icc.description(tags.get(b"desc", b"")) or "CMYK"
            self._paper = icc.white_point(tags.get(b"wtpt", b""))
            self._stages = icc.stages(tags.get(b"A2B1") or tags[b"A2B0"], data[20:24])
            paper, black = self.lab([(0, 0, 0, 0), (0, 0, 0, 100)])[:, 0]
        except (ValueError, LookupError, struct.error) as error:
            raise ValueError("its colour table is missing or damaged") from error
        if not paper > black:
            raise ValueError("its colour table is damaged: black ink is no darker than paper")

    def lab(self, inks: ArrayLike) -> Floats:
        """Return relative colorimetric Lab for rows of four ink percentages."""
        values = np.asarray(inks, dtype=np.float64).reshape(-1, 4) / 100
        for stage in self._stages:
            values = stage(values)
        return values

    def measured_lab(self, inks: ArrayLike) -> Floats:
        """Return absolute colorimetric Lab, which includes the paper's own colour, as an instrument measures it."""
        return xyz_to_lab(lab_to_xyz(self.lab(inks)) * self._paper / D50)

    def lightness(self, ink: Ink) -> float:
        """Return the ink's L in Lab, which is 100 for paper."""
        return float(self.lab(ink)[0, 0])

    def look(self, ink: Ink) -> Look:
        """Return the sRGB colour that the ink has on paper."""
        if ink not in self._looks:
            self._looks[ink] = srgb(self.lab(ink))[0].tolist()
        return self._looks[ink]


@lru_cache(maxsize=1)
def fogra39() -> Profile:
    """Return the built-in profile, for offset printing on coated paper."""
    return Profile(bundled.PROFILE.read_bytes())

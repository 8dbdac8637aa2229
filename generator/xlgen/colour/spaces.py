"""Lab (D50), sRGB and colour differences. The arrays have one colour in each row."""

from collections.abc import Iterable

import numpy as np
from colormath.color_diff_matrix import delta_e_cie2000
from numpy.typing import NDArray

Floats = NDArray[np.float64]

D50 = np.array([0.9642, 1.0, 0.8249])
_RGB_TO_XYZ = np.array([[0.43607, 0.38515, 0.14298], [0.22249, 0.71690, 0.06061], [0.01392, 0.09708, 0.71390]])
_XYZ_TO_RGB = np.linalg.inv(_RGB_TO_XYZ)
_KNEE = 6 / 29

# Full dichromacy in linear RGB, after Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritan": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}


def xyz_to_lab(xyz: Floats) -> Floats:
    share = xyz / D50
    x, y, z = np.where(share > _KNEE**3, np.cbrt(share), share / (3 * _KNEE**2) + 4 / 29).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def lab_to_xyz(lab: Floats) -> Floats:
    y = (lab[:, 0] + 16) / 116
    root = np.stack([y + lab[:, 1] / 500, y, y - lab[:, 2] / 200], axis=1)
    xyz: Floats = np.where(root > _KNEE, root**3, 3 * _KNEE**2 * (root - 4 / 29)) * D50
    return xyz


def _linear_rgb(lab: Floats) -> Floats:
    # No matrix product: its last bit would depend on how many colours are converted together.
    rgb: Floats = np.clip((lab_to_xyz(lab)[:, None, :] * _XYZ_TO_RGB).sum(axis=2), 0, 1)
    return rgb


def srgb(lab: Floats) -> Floats:
    """Convert Lab to sRGB from 0 to 1. Colours that a screen cannot show are clipped."""
    linear = _linear_rgb(lab)
    return np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)


def as_hex(look: Iterable[float]) -> str:
    """Format sRGB from 0 to 1 as hex, such as #0b5d3b."""
    return "#" + bytes(round(255 * part) for part in look).hex()


def seen_with(vision: str, lab: Floats) -> Floats:
    """Simulate how the colours look with this kind of colour blindness."""
    return xyz_to_lab(np.clip(_linear_rgb(lab) @ np.array(VISIONS[vision]).T, 0, 1) @ _RGB_TO_XYZ.T)


def distances(colour: Floats, others: Floats) -> Floats:
    """Return the dE2000 from one colour to each of the others, all in Lab."""
    found: Floats = delta_e_cie2000(colour, others)
    return found


def close_pairs(lab: Floats, below: float = 0) -> list[tuple[float, int, int]]:
    """Return (dE2000, first, second) for the closest pair and all others nearer than `below`, closest first."""
    pairs = []
    for first in range(len(lab) - 1):
        apart = distances(lab[first], lab[first + 1 :])
        near = np.flatnonzero((apart < below) | (apart == apart.min()))
        pairs += [(float(apart[index]), first, first + 1 + int(index)) for index in near]
    pairs.sort()
    return pairs[:1] + [pair for pair in pairs[1:] if pair[0] < below]

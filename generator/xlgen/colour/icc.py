"""Reads the ink-to-colour table of an ICC profile.

Pillow's colour engine works in 8 bits and is up to 1 dE off, too coarse to rank close pairs of cards. This
interpolates the table in floats as lcms does, with no matrix products, so that every machine gets the same bits.
"""

import struct
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.spaces import D50, Floats, xyz_to_lab

Stage = Callable[[Floats], Floats]

_HEADER_SIZE = 128
_TAG_ENTRY = struct.Struct(">4sII")  # name, start and size
_MOST_TAGS = 200


def tags(data: bytes) -> dict[bytes, bytes]:
    """Return the tags of a profile by their four-letter names."""
    (count,) = struct.unpack_from(">I", data, _HEADER_SIZE)
    first = _HEADER_SIZE + 4
    entries = (_TAG_ENTRY.unpack_from(data, first + _TAG_ENTRY.size * index) for index in range(min(count, _MOST_TAGS)))
    return {name: data[start : start + size] for name, start, size in entries}


def description(tag: bytes) -> str:
    """Return the profile's name from a description tag of ICC version 2 or 4."""
    if tag.startswith(b"mluc"):
        size, start = struct.unpack_from(">II", tag, 20)
        return tag[start : start + size].decode("utf-16-be", "replace").strip("\0 ")
    return tag[12:].partition(b"\0")[0].decode("latin-1").strip()


def white_point(tag: bytes) -> Floats:
    """Return the XYZ of the paper from its tag, or D50 if the tag is missing or too short."""
    return np.frombuffer(tag, ">i4", 3, 8) / 65536 if len(tag) >= 20 else D50


def stages(tag: bytes, connection_space: bytes) -> list[Stage]:
    """Return the steps that convert rows of four inks, from 0 to 1, to rows of Lab."""
    if tag[8:10] != b"\x04\x03" or tag[:4] not in (b"mft1", b"mft2", b"mAB "):
        raise ValueError("it has no table from four inks to colour")
    steps = _version_4(tag) if tag.startswith(b"mAB ") else _version_2(tag)
    if connection_space == b"XYZ ":
        return [*steps, lambda values: xyz_to_lab(values * (65535 / 32768))]
    stretch = 65535 / 65280 if tag.startswith(b"mft2") else 1.0  # in 16-bit version 2 tables, L = 100 is 0xFF00
    return [*steps, lambda values: values * stretch * (100, 255, 255) - (0, 128, 128)]


def _version_2(tag: bytes) -> list[Stage]:
    width = 2 if tag.startswith(b"mft2") else 1
    grid = tag[10]
    before, after = struct.unpack_from(">HH", tag, 48) if width == 2 else (256, 256)
    sizes = [4 * before, 3 * grid**4, 3 * after]
    inputs, table, outputs = np.split(_fractions(tag, 44 + 4 * width, sum(sizes), width), np.cumsum(sizes)[:2])
    return [
        partial(_by_channel, [partial(_sampled, curve) for curve in inputs.reshape(4, before)]),
        partial(_interpolate, table.reshape(grid, grid, grid, grid, 3)),
        partial(_by_channel, [partial(_sampled, curve) for curve in outputs.reshape(3, after)]),
    ]


def _version_4(tag: bytes) -> list[Stage]:
    last, matrix, middle, table, first = struct.unpack_from(">5I", tag, 12)
    grid = tuple(tag[table : table + 4])
    nodes = _fractions(tag, table + 20, 3 * int(np.prod(grid)), tag[table + 16]).reshape(*grid, 3)
    steps: list[Stage] = [_curves(tag, first, 4), partial(_interpolate, nodes)]
    if matrix:
        terms = np.frombuffer(tag, ">i4", 12, matrix) / 65536
        steps += [_curves(tag, middle, 3), lambda values: values @ terms[:9].reshape(3, 3).T + terms[9:]]
    return [*steps, _curves(tag, last, 3)]


def _curves(tag: bytes, start: int, channels: int) -> Stage:
    curves: list[Stage] = []
    for _ in range(channels):
        if tag.startswith(b"para", start):
            kind = tag[start + 9]
            count = (1, 3, 4, 5, 7)[kind]
            curves.append(partial(_parametric, kind, np.frombuffer(tag, ">i4", count, start + 12) / 65536))
            start += 12 + 4 * count
        else:
            (count,) = struct.unpack_from(">I", tag, start + 8)
            points = _fractions(tag, start + 12, count, 2)
            gamma = points * (65535 / 256) if count else np.ones(1)
            curves.append(partial(_sampled, points) if count > 1 else partial(_parametric, 0, gamma))
            start += 12 + 2 * (count + count % 2)
    return partial(_by_channel, curves)


def _fractions(tag: bytes, start: int, count: int, width: int) -> Floats:
    whole: Floats = np.frombuffer(tag, {1: "u1", 2: ">u2"}[width], count, start).astype(np.float64)
    return whole / ((1 << 8 * width) - 1)


def _by_channel(curves: list[Stage], values: Floats) -> Floats:
    return np.stack([curve(values[:, channel]) for channel, curve in enumerate(curves)], axis=1)


def _cells(values: Floats, nodes: int | NDArray[np.intp]) -> tuple[NDArray[np.intp], Floats]:
    """Return the grid cell of each value, and how far into that cell the value lies."""
    position = np.clip(values, 0, 1) * (nodes - 1)
    cell = np.minimum(position.astype(np.intp), nodes - 2)
    return cell, position - cell


def _sampled(points: Floats, values: Floats) -> Floats:
    cell, part = _cells(values, len(points))
    return points[cell] + part * (points[cell + 1] - points[cell])


def _parametric(kind: int, terms: Floats, values: Floats) -> Floats:
    neutral = [1.0, 1.0, 0, 0, 0, 0, 0]  # for the terms that a simpler kind of curve leaves out
    gamma, a, b, c, d, e, f = [*map(float, terms), *neutral[len(terms) :]]
    power: Floats = np.maximum(a * values + b, 0) ** gamma
    return power + c if kind < 3 else np.where(values >= d, power + e, c * values + f)


def _interpolate(table: Floats, values: Floats) -> Floats:
    """Interpolate linearly in the first ink, and tetrahedrally in the other three."""
    cell, part = _cells(values, np.array(table.shape[:4]))
    rows = np.arange(len(values))
    slices = []
    for first in (0, 1):
        corner = cell + np.array([first, 0, 0, 0])
        colour = previous = table[tuple(corner.T)]
        for ink in np.argsort(-part[:, 1:], axis=1, kind="stable").T + 1:
            corner[rows, ink] += 1
            node = table[tuple(corner.T)]
            colour = colour + part[rows, ink, None] * (node - previous)
            previous = node
        slices.append(colour)
    blend: Floats = slices[0] + part[:, :1] * (slices[1] - slices[0])
    return blend

"""Reads the ink levels of an image."""

import io
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import pikepdf
from numpy.typing import NDArray
from pikepdf import Array, Name

from xlgen.preflight.inks import Colour, InkSpace

Levels = NDArray[np.uint8]  # 0 is no ink, and 255 is 100%

PER_PERCENT = 2.55  # levels
_MAX_SAMPLES = 200_000_000  # reading an image takes up to four bytes for each sample
_BAND = 1 << 20  # pixels that are summed at a time
_TEXT_FILTERS = ("/ASCII85Decode", "/ASCIIHexDecode")
_PLAIN_FILTERS = ("/FlateDecode", "/LZWDecode", "/RunLengthDecode")
_MAX_FLATE_RATIO = 1032


class UnreadImage(Exception):
    """An image whose samples cannot be read. The message describes the image."""


class InkImage:
    def __init__(self, stream: Any, space: InkSpace) -> None:
        self.stream = stream
        self.space = space
        self.width = int(stream.Width)
        self.height = int(stream.Height)
        self.bits = int(stream.get("/BitsPerComponent", 8))
        self.components = 1 if space.base else len(space.plates)

    def colour(self) -> Colour:
        """Return the highest ink level on each plate and the highest total on one pixel, or raise UnreadImage."""
        inner = self.space.base or self.space
        tables = {plate: self.table(plate) for plate in inner.inked_plates}
        samples = self.samples()
        most = dict.fromkeys(tables, 0)
        highest_total = 0
        rows = max(1, _BAND // self.width)
        for top in range(0, self.height, rows):
            band = samples[top : top + rows]
            total = np.zeros(band.shape[:2], np.uint16)
            for plate, (component, table) in tables.items():
                levels = table.take(band[..., component])
                most[plate] = max(most[plate], int(levels.max()))
                total += levels
            highest_total = max(highest_total, int(total.max()))
        inks = {plate: level / PER_PERCENT for plate, level in most.items()}
        return Colour(inner, inks, varies=True, highest_total=highest_total / PER_PERCENT)

    def table(self, plate: str) -> tuple[int, Levels]:
        """Return the component that prints on a plate, and the ink level for each of its sample values."""
        inner = self.space.base or self.space
        component = next(index for index, plates in enumerate(inner.plates) if plate in plates)
        highest = (1 << min(self.bits, 8)) - 1
        if self.space.palette is None:
            ranges = list(self.stream.get("/Decode", [0, 1] * self.components))
            low, high = map(float, ranges[2 * component : 2 * component + 2])
            levels = np.rint(255 * np.linspace(low, high, highest + 1).clip(0, 1)).astype(np.uint8)
        else:
            low, high = map(float, self.stream.get("/Decode", (0, highest)))
            column = np.frombuffer(self.space.palette, np.uint8)[component :: len(inner.plates)]
            levels = column.take(np.rint(np.linspace(low, high, highest + 1)).astype(int), mode="clip")
            component = 0
        return component, ~levels if inner.is_grey else levels

    def samples(self) -> NDArray[np.uint8]:
        """Return the samples by row, column and component, cut to 8 bits, or raise UnreadImage."""
        require_readable_size(self.stream, self.components * max(1, self.bits // 8))
        filters = [name for name in _filters(self.stream) if name not in _TEXT_FILTERS]
        if filters[-1:] == ["/DCTDecode"]:
            return self._jpeg()
        if len(filters) > 1 or (filters and filters[0] not in _PLAIN_FILTERS):
            raise UnreadImage(f"an image packed with {' and '.join(name[1:] for name in filters)}")
        if _filters(self.stream) == ["/FlateDecode"] and _inflates_too_far(self.stream.read_raw_bytes()):
            raise UnreadImage("an image with far more data than pixels")
        count = self.width * self.components
        row_size = (count * self.bits + 7) // 8
        data = self.stream.get_stream_buffer(pikepdf.StreamDecodeLevel.specialized)
        if len(memoryview(data)) < row_size * self.height:
            raise ValueError("an image has fewer samples than its size needs")
        rows = np.frombuffer(data, np.uint8, row_size * self.height).reshape(self.height, row_size)
        if self.bits == 16:
            rows = rows[:, ::2]
        elif self.bits < 8:
            shifts = np.arange(8 - self.bits, -1, -self.bits, dtype=np.uint8)
            unpacked = rows[..., None] >> shifts
            unpacked &= (1 << self.bits) - 1
            rows = unpacked.astype(np.uint8, copy=False).reshape(self.height, -1)
        return rows[:, :count].reshape(self.height, self.width, self.components)

    def _jpeg(self) -> NDArray[np.uint8]:
        from PIL.JpegImagePlugin import JpegImageFile

        # Not Image.open, which has a lower limit of its own for the size.
        with JpegImageFile(io.BytesIO(self._jpeg_bytes())) as picture:
            if picture.size != (self.width, self.height) or len(picture.getbands()) != self.components:
                raise ValueError("a JPEG is not of the size or the colours that are stated for it")
            samples = np.asarray(picture).reshape(self.height, self.width, self.components)
            # Pillow inverts every CMYK JPEG, as Photoshop stores them. In a PDF, /Decode alone inverts.
            return ~samples if picture.mode == "CMYK" else samples

    def _jpeg_bytes(self) -> bytes:
        wrappers = _filters(self.stream)[:-1]
        with pikepdf.new() as scratch:
            wrapped = scratch.make_stream(self.stream.read_raw_bytes(), Filter=list(map(Name, wrappers)))
            return wrapped.read_bytes()


def require_readable_size(stream: Any, bytes_per_pixel: int = 1) -> None:
    width = int(stream.Width)
    height = int(stream.Height)
    if width * height * bytes_per_pixel > _MAX_SAMPLES:
        raise UnreadImage(f"an image of {width} × {height} pixels")


def masks_of(stream: Any) -> Iterator[tuple[str, Any]]:
    """Yield the stencil mask and the soft mask of an image, each with its key."""
    for key in ("/Mask", "/SMask"):
        if isinstance(stream.get(key), pikepdf.Stream):
            yield key, stream[key]


def _filters(stream: Any) -> list[str]:
    filters = stream.get("/Filter", Array())
    return list(map(str, filters.as_list())) if isinstance(filters, Array) else [str(filters)]


def _inflates_too_far(packed: bytes) -> bool:
    most = 2 * _MAX_SAMPLES  # rows may be padded, and have a byte for their predictor
    if len(packed) * _MAX_FLATE_RATIO <= most:
        return False
    inflater = zlib.decompressobj()
    piece = 1 << 14
    size = 0
    for start in range(0, len(packed), piece):
        size += len(inflater.decompress(packed[start : start + piece]))
        if size > most:
            return True
    return False

"""Loads font files, and gives the metrics and outlines of their glyphs."""

import hashlib
import io
import re
import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import uharfbuzz as hb

from xlgen import bundled
from xlgen.model import limits
from xlgen.model.problems import BadValue

REGULAR_WEIGHT = 400
BOLD_WEIGHT = 700

# A step of an outline is `m` or `l` with a point, `c` with the three points of a Bézier curve, or `h` to close.
Step = tuple[str, tuple[tuple[float, float], ...]]

_DAMAGED = "it is not a complete TrueType or OpenType font"
_MOST_FACES = 256  # in a collection
_NORMAL_WIDTH = 100
_FAMILY, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 6, 16  # entries of the table `name`
_EMBEDDING_RIGHTS = slice(8, 10)  # fsType, in the table OS/2
_UNPACKED_SIZE = slice(16, 20)  # totalSfntSize, in the header of WOFF and WOFF2
_USAGE = 0x000E  # the bits of fsType that say who may use an embedded font
_RESTRICTED = 0x0002
_NO_SUBSETTING = 0x0100
_BITMAPS_ONLY = 0x0200
_OTHER_LICENCE = "name another font, or ask its maker for a version without this restriction"


class Typeface:
    """One face of a font file, at one weight. Its measures are in font units, with y upwards."""

    def __init__(self, face: Any, digest: str, weight: int) -> None:
        self.face = face
        self.shaper = hb.Font(face)
        self.em: int = face.upem
        self.tables = frozenset(face.table_tags)
        self.family: str = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or digest
        self.key = f"{digest}-{face.index}"  # two files may have the same name inside
        self.name = re.sub("[^A-Za-z0-9_-]", "", face.get_name(_POSTSCRIPT_NAME) or "")[:60] or "Font"
        if any(axis.tag == "wght" for axis in face.axis_infos):
            self.shaper.set_variations({"wght": weight})
            self.key += f"-{weight}"
            self.name = f"{self.name.partition('-')[0]}-{self.weight:.0f}"
        self._outlines: dict[int, tuple[Step, ...]] = {}

    def __contains__(self, character: str) -> bool:
        return bool(self.glyph(character))

    @property
    def weight(self) -> float:
        return float(self.shaper.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def is_normal_style(self) -> bool:
        """Whether the face is upright and of normal width."""
        style = self.shaper.get_style_value
        return not style(hb.StyleTag.ITALIC) and style(hb.StyleTag.WIDTH) == _NORMAL_WIDTH

    def glyph(self, character: str) -> int:
        """Return the id of the character's glyph, or 0 if the face lacks it."""
        return self.shaper.get_nominal_glyph(ord(character)) or 0

    def advance(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def bounds(self, glyph: int) -> "GlyphBox":
        left, top, width, height = self.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return GlyphBox(left, top + height, left + width, top)

    def outline(self, glyph: int) -> tuple[Step, ...]:
        if glyph not in self._outlines:
            pen = _CubicPen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.steps)
        return self._outlines[glyph]


class Glyph(NamedTuple):
    """A glyph as it is shaped. Its measures are in the units of its face."""

    id: int
    text: str  # the characters that a search finds here; those of a mark are stored with its base letter
    advance: float
    x: float = 0  # its offset to the right
    y: float = 0  # its offset upwards


class GlyphBox(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def moved(self, x: float, y: float) -> "GlyphBox":
        return GlyphBox(self.left + x, self.bottom + y, self.right + x, self.top + y)


Font = tuple[Typeface, ...]  # each letter is set in the first of these that has it


class Weights(NamedTuple):
    """The faces of one file for running text and for headings. Most files have one face, which serves as both."""

    regular: Typeface
    bold: Typeface


@lru_cache(maxsize=32)  # specs that name the same file then share its shaped words
def load_font(data: bytes) -> Weights:
    """Read a TrueType, OpenType or WOFF font or a collection, or raise a ValueError with the cause."""
    if data.startswith((b"wOFF", b"wOF2")):
        data = _unpack_woff(data)
    count = _count_faces(data)
    blob = hb.Blob(data)
    digest = hashlib.sha256(data).hexdigest()[:16]
    faces = [hb.Face(blob, index) for index in range(count)]
    regular, bold = (
        nearest([Typeface(face, digest, weight) for face in faces], weight) for weight in (REGULAR_WEIGHT, BOLD_WEIGHT)
    )
    _check(regular)
    _check(bold)
    return Weights(regular, regular if bold.key == regular.key else bold)


def nearest(faces: Sequence[Typeface], weight: int) -> Typeface:
    """Return the upright face of the first face's family that is nearest to the weight."""
    family = [face for face in faces if face.family == faces[0].family]
    return min(family, key=lambda face: (not face.is_normal_style, abs(face.weight - weight)))


@cache
def source_sans() -> tuple[Font, Font]:
    """Return the built-in regular and bold fonts."""
    regular = load_font((bundled.ASSETS / "SourceSansPro-Regular.ttf").read_bytes()).regular
    bold = load_font((bundled.ASSETS / "SourceSansPro-Bold.ttf").read_bytes()).bold
    return (regular,), (bold,)


def _unpack_woff(data: bytes) -> bytes:
    """Return the TrueType or OpenType font that a WOFF or WOFF2 file holds."""
    from fontTools.ttLib import TTFont

    if int.from_bytes(data[_UNPACKED_SIZE]) > limits.BINARY_BYTES:
        cause = f"unpacked, it is larger than the limit of {limits.BINARY_BYTES // 1024:,} KiB"
        raise BadValue(cause, "name a smaller font")
    file = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(file)
    except Exception as error:  # fontTools and its decompressors raise errors of many kinds for a damaged file
        raise ValueError(_DAMAGED) from error
    return file.getvalue()


def _count_faces(data: bytes) -> int:
    """Return the number of faces in the file, and check that its tables are complete.

    HarfBuzz would read a truncated file as a font with empty glyphs.
    """
    try:
        starts: Sequence[int] = [0]
        if data.startswith(b"ttcf"):
            (count,) = struct.unpack_from(">I", data, 8)
            starts = struct.unpack_from(f">{min(count, _MOST_FACES)}I", data, 12)
        for start in starts:
            (tables,) = struct.unpack_from(">H", data, start + 4)
            entries = struct.iter_unpack(">8xII", data[start + 12 : start + 12 + 16 * tables])
            if any(offset + length > len(data) for offset, length in entries):
                raise ValueError(_DAMAGED)
    except struct.error as error:
        raise ValueError(_DAMAGED) from error
    if not starts:
        raise ValueError(_DAMAGED)
    return len(starts)


def _check(typeface: Typeface) -> None:
    face = typeface.face
    if not {"head", "hhea", "hmtx", "cmap"} <= typeface.tables or not face.glyph_count:
        raise ValueError(_DAMAGED)
    if not typeface.tables & {"glyf", "CFF ", "CFF2"}:
        raise BadValue("it has pictures of its letters, and no outlines", "name a font with outlines")
    if not any(map(typeface.outline, range(face.glyph_count))):
        raise ValueError(_DAMAGED)
    rights = int.from_bytes(face.reference_table("OS/2").data[_EMBEDDING_RIGHTS])
    if rights & _USAGE == _RESTRICTED or rights & _BITMAPS_ONLY:
        raise BadValue("its maker does not allow it to be embedded", _OTHER_LICENCE)
    if rights & _NO_SUBSETTING:
        raise BadValue("its maker does not allow subsetting, and xlgen embeds only the letters in use", _OTHER_LICENCE)


class _CubicPen:
    """Records a glyph as cubic curves. HarfBuzz calls it through the protocol of fontTools' pens."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("m", (point,)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("l", (point,)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.steps.append(("c", points))

    def qCurveTo(self, handle: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.steps[-1][1][-1]
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.steps.append(("h", ()))

"""Shaped text as PDF operators."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDocument

from xlgen.draw.fonts import Font, Typeface
from xlgen.draw.outlines import PlacedGlyph, placed_glyphs
from xlgen.draw.script.glyphs import Context, Glyph, Run
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import PT, Text
from xlgen.formats.pdf.fonts import Letter, embed_font, measure

_REMEMBERED = 8192


class TextWriter:
    """The text of one PDF. Nothing in it depends on what was painted before."""

    def __init__(self) -> None:
        self._subsets: dict[Typeface, _Subset] = {}
        self._shown: dict[tuple[object, ...], tuple[str, str]] = {}

    def operators(self, text: Text, x: float, y: float) -> str:
        """Shows the text from a point of the page, given in points."""
        key = (text.string, text.font, text.size, text.context)
        known = self._shown.get(key)
        if known is None:
            known = self._shown[key] = self._show(text)
        letters, marks = known
        shown = f"BT {x:z.3f} {y:z.3f} Td {letters} ET"
        return f"{shown} q 1 0 0 1 {x:z.3f} {y:z.3f} cm {marks} Q" if marks else shown

    def embed(self, document: PDFDocument) -> None:
        """Adds the fonts to one of reportlab's documents, as its own fonts add themselves."""
        fonts: Any = document.idToObject["BasicFonts"]
        for face, subset in self._subsets.items():
            fonts[subset.name] = embed_font(document, face, tuple(subset)).encode()

    def _show(self, text: Text) -> tuple[str, str]:
        """The letters and the marks. Readers take a glyph with no text for the end of a word, so marks are shapes."""
        operators = []
        has_marks = False
        for face, wording in _line(text.string, text.font, text.size, text.context):
            if face not in self._subsets:
                self._subsets[face] = _Subset(f"F{len(self._subsets) + 1}+0")
            subset = self._subsets[face]
            codes = tuple(map(subset.__getitem__, wording.letters))
            operators.append(f"/{subset.name} {wording.template % codes}")
            has_marks = has_marks or wording.has_marks
        marks = _filled(placed_glyphs(text._replace(x=0, y=0), only_marks=True), 0, 0) if has_marks else ""
        return " ".join(operators), marks


def as_outlines(text: Text, left: float, top: float) -> str:
    """Fills the text's glyphs, moved by so many mm, with no font."""
    return _filled(placed_glyphs(text), left, top)


def _filled(glyphs: Iterable[PlacedGlyph], left: float, top: float) -> str:
    operators = []
    for glyph in glyphs:
        scale = glyph.scale / PT
        matrix = f"{scale:.7f} 0 0 {scale:.7f} {(left + glyph.x) / PT:.3f} {-(top + glyph.y) / PT:.3f}"
        operators.append(f"q {matrix} cm {_outline(glyph.face, glyph.id)} f Q")
    return "\n".join(operators)


@lru_cache(maxsize=4096)
def _outline(face: Typeface, glyph: int) -> str:
    words = []
    for operator, points in face.outline(glyph):
        words += [f"{round(x, 1):g} {round(y, 1):g}" for x, y in points]
        words.append(operator)
    return " ".join(words)


class _Subset(dict[Letter, str]):
    """The letters of one face that a PDF uses, with their codes in hex. A new one takes the next code."""

    def __init__(self, name: str) -> None:
        super().__init__({(0, ""): "0000"})
        self.name = name

    def __missing__(self, letter: Letter) -> str:
        self[letter] = f"{len(self):04x}"
        return self[letter]


class _Wording(NamedTuple):
    """Operators that hold for every file, with `%s` where a file puts its own code for each letter."""

    template: str
    letters: tuple[Letter, ...]
    has_marks: bool


@lru_cache(maxsize=_REMEMBERED)
def _line(string: str, font: Font, size: float, context: Context) -> list[tuple[Typeface, _Wording]]:
    """Each stretch of the line that is in one face."""
    stretches = []
    for face, runs in groupby(shape(string, font, context).runs, key=attrgetter("face")):
        words = _joined([_word(run, size) for run in runs])
        operators = f"{size:.5g} Tf [<{words.template}>]TJ".replace("<>", " ")
        stretches.append((face, _Wording(operators, words.letters, words.has_marks)))
    return stretches


@lru_cache(maxsize=_REMEMBERED)
def _word(run: Run, size: float) -> _Wording:
    face = run.face
    # What stays on the baseline is the same in any size.
    return _joined([_glyph(face, glyph, size if glyph.y else 0) for glyph in run.glyphs])


@lru_cache(maxsize=_REMEMBERED)
def _glyph(face: Typeface, glyph: Glyph, size: float) -> _Wording:
    """What stands for it within an open string of a TJ operator."""
    if not glyph.text:
        return _Wording(_move(face, -glyph.advance), letters=(), has_marks=True)
    back = face.advance(glyph.id) + glyph.x - glyph.advance
    shown = f"{_move(face, -glyph.x)}%s{_move(face, back)}"
    if glyph.y:
        shown = f">]TJ {glyph.y * size / face.em:.3f} Ts [<{shown}>]TJ 0 Ts [<"
    return _Wording(shown, letters=((glyph.id, glyph.text),), has_marks=False)


def _joined(parts: Sequence[_Wording]) -> _Wording:
    if len(parts) == 1:
        return parts[0]
    if not parts:
        return _Wording("", letters=(), has_marks=False)
    templates, letters, have_marks = zip(*parts, strict=True)
    return _Wording("".join(templates), tuple(chain.from_iterable(letters)), any(have_marks))


def _move(face: Typeface, leftwards: float) -> str:
    return f">{measure(face, leftwards):g}<" if leftwards else ""

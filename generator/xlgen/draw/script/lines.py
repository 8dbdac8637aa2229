"""A paragraph, measured once, and then cut into lines of any width."""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from xlgen.draw.fonts import Font
from xlgen.draw.script import direction
from xlgen.draw.script.breaks import SOFT_HYPHEN, ZERO_WIDTH_SPACE, breaks, letters
from xlgen.draw.script.glyphs import Context, Shaped
from xlgen.draw.script.shaping import shape, shape_word
from xlgen.text import BOLD

Span = tuple[int, int]  # the offsets of a line's first character, and of the one after its last

_WIDOW = 5  # ems; a shorter last line gets company from the line above
_WIDOW_SQUEEZE = 0.9
_NEIGHBOURS = 5  # the characters on either side that HarfBuzz looks at


class Stretch(NamedTuple):
    """As much of a line as has one weight and one direction."""

    string: str
    font: Font
    context: Context
    shaped: Shaped


class _Syllable(NamedTuple):
    """What lies between two places where a line may end. Widths are in ems."""

    start: int
    end: int
    advance: float
    last_width: float  # at the end of a line: without its space, or with its hyphen


class Measured:
    """One paragraph, in which BOLD switches between the two fonts."""

    def __init__(self, marked: str, fonts: tuple[Font, Font], language: str, *, is_sentence: bool) -> None:
        parts = marked.split(BOLD)
        self.text = "".join(parts)
        self.right_to_left = False
        self._fonts = fonts
        self._context = Context(language, right_to_left=False)
        self._weights: list[int] = []  # for each character, which of the fonts it has
        for index, part in enumerate(parts):
            self._weights += [index % 2] * len(part)
        self._levels: list[int] = []
        if direction.has_right_to_left(self.text):
            self.right_to_left = direction.runs_right_to_left(self.text, by_majority=is_sentence)
            self._levels = direction.levels(self.text, right_to_left=self.right_to_left)
        self._lines: dict[Span, tuple[Stretch, ...]] = {}
        self.fault = ""
        self._syllables = [self._syllable(start, end) for start, end in pairwise([0, *breaks(self.text)])]

    def lines(self, room: float, *, chop: bool) -> list[tuple[Stretch, ...]] | None:
        """Lines of `room` ems. A word that is wider than that is chopped up, or else the answer is None."""
        syllables = self._chopped(room) if chop else self._syllables
        spans = self._fill(syllables, room)
        if spans is None:
            return None
        if len(spans) > 1 and _width(self._line(spans[-1])) < _WIDOW:
            narrower = self._fill(syllables, _WIDOW_SQUEEZE * room)
            if narrower and len(narrower) == len(spans):
                spans = narrower
        return [self._line(span) for span in spans]

    def _fill(self, syllables: list[_Syllable], room: float) -> list[Span] | None:
        spans = []
        first = 0
        while first < len(syllables):
            after = first
            used = 0.0
            while after < len(syllables) and used + syllables[after].last_width <= room:
                used += syllables[after].advance
                after += 1
            start = syllables[first].start
            # Syllables that meet in a word are kerned, so the whole may be a little wider than its parts.
            while after > first and _width(self._line((start, syllables[after - 1].end))) > room:
                after -= 1
            if after == first:
                return None
            spans.append((start, syllables[after - 1].end))
            first = after
        return spans

    def _chopped(self, room: float) -> list[_Syllable]:
        syllables = []
        for syllable in self._syllables:
            if syllable.last_width <= room:
                syllables.append(syllable)
                continue
            start = syllable.start
            for letter in letters(self.text[start : syllable.end]):
                syllables.append(self._syllable(start, start + len(letter)))
                start += len(letter)
        return syllables

    def _syllable(self, start: int, end: int) -> _Syllable:
        text = self.text[start:end]
        word = text.rstrip(" ")
        weights = self._weights[start:end]
        if not self._levels and word.isprintable() and " " not in word and len(set(weights)) == 1:  # as most are
            font = self._fonts[weights[0]]
            shaped = shape_word(word, font, self._context)
            self.fault = self.fault or shaped.fault
            space = shape_word(text[len(word) :], font, self._context).width
            return _Syllable(start, end, shaped.width + space, shaped.width)
        last = self._stretches((start, end))
        for stretch in last:
            self.fault = self.fault or stretch.shaped.fault
        width = _width(last)
        if text.endswith(SOFT_HYPHEN):
            return _Syllable(start, end, _width(self._stretches((start, end - 1))), width)
        spaces = text[len(word) :]
        space = shape(spaces, self._fonts[self._weights[end - 1]], self._context).width if spaces else 0
        return _Syllable(start, end, width + space, width)

    def _line(self, span: Span) -> tuple[Stretch, ...]:
        if span not in self._lines:
            self._lines[span] = self._stretches(span)
        return self._lines[span]

    def _stretches(self, span: Span) -> tuple[Stretch, ...]:
        """From left to right, as they stand on a line: with no last space, and a last soft hyphen shown."""
        start = span[0]
        end = start + len(self.text[start : span[1]].rstrip(f" {ZERO_WIDTH_SPACE}"))
        weights = self._weights[start:end]
        if weights and not self._levels and (0 not in weights or 1 not in weights):
            return (self._stretch(start, end, line=(start, end)),)
        levels = self._levels[start:end] or [0] * len(weights)
        parts = []
        first = start
        for (level, _), alike in groupby(zip(levels, weights, strict=True)):
            after = first + len(list(alike))
            parts.append((level, self._stretch(first, after, line=(start, end))))
            first = after
        return tuple(stretch for _, stretch in direction.from_the_left(parts))

    def _stretch(self, start: int, end: int, line: Span) -> Stretch:
        string = self.text[start:end]
        if end == line[1] and string.endswith(SOFT_HYPHEN) and end < len(self.text):
            string += "-"
        string = string.replace(SOFT_HYPHEN, "").replace(ZERO_WIDTH_SPACE, "")
        font = self._fonts[self._weights[start]]
        context = self._context
        if self._levels:
            context = context._replace(
                right_to_left=self._levels[start] % 2 == 1,
                before=self.text[line[0] : start][-_NEIGHBOURS:],
                after=self.text[end : line[1]][:_NEIGHBOURS],
            )
        return Stretch(string, font, context, shape(string, font, context))


measured = lru_cache(maxsize=2048)(Measured)


def _width(line: tuple[Stretch, ...]) -> float:
    return line[0].shaped.width if len(line) == 1 else sum(stretch.shaped.width for stretch in line)

"""Measures a paragraph once, and then breaks it into lines of any width."""

import re
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from xlgen.draw.fonts import Font
from xlgen.draw.script import direction
from xlgen.draw.script.shaping import Context, Shaped, letters, shape
from xlgen.text import BOLD

SOFT_HYPHEN = "\xad"
ZERO_WIDTH_SPACE = "\u200b"

# Any character outside the scripts that separate their words by spaces.
_UNSPACED_SCRIPT = re.compile("[^\0-\u0dff\u1e00-\u2bff]")
_NEEDS_DICTIONARY = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese and Khmer
_GAP = re.compile(f"[ {ZERO_WIDTH_SPACE}]+|(?<=[^ ])[-\u2010{SOFT_HYPHEN}]+[ {ZERO_WIDTH_SPACE}]*")
_SPACED_PUNCTUATION = re.compile(r"(?<= )[:;!?»%](?!\w)|(?<=(?<!\S)« )")  # French keeps these with their words

Span = tuple[int, int]  # the offsets of a line's first character, and of the one after its last

_WIDOW = 5  # in ems; if the last line is shorter, the paragraph is set narrower to move words down to it
_WIDOW_SQUEEZE = 0.9
_NEIGHBOURS = 5  # the characters on either side that HarfBuzz looks at


class Stretch(NamedTuple):
    """A part of a line that has one weight and one direction."""

    string: str
    font: Font
    context: Context
    shaped: Shaped


class _Segment(NamedTuple):
    """The text between two places where a line may end. Its widths are in ems."""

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
        self._runs: list[direction.BidiRun] = []
        if direction.has_right_to_left(self.text):
            self.right_to_left = direction.runs_right_to_left(self.text, by_majority=is_sentence)
            self._runs = direction.bidi_runs(self.text, right_to_left=self.right_to_left)
        self._lines: dict[Span, tuple[Stretch, ...]] = {}
        self.fault = ""
        self._segments = [self._segment(start, end) for start, end in pairwise([0, *_break_offsets(self.text)])]

    def lines(self, room: float, *, split_words: bool) -> list[tuple[Stretch, ...]] | None:
        """Return lines of at most `room` ems. If a word is wider, split it where that is allowed, or return None."""
        segments = self._split_long_words(room) if split_words else self._segments
        spans = self._fill(segments, room)
        if spans is None:
            return None
        if len(spans) > 1 and _width(self._line(spans[-1])) < _WIDOW:
            narrower = self._fill(segments, _WIDOW_SQUEEZE * room)
            if narrower and len(narrower) == len(spans):
                spans = narrower
        return [self._line(span) for span in spans]

    def _fill(self, segments: list[_Segment], room: float) -> list[Span] | None:
        spans = []
        first = 0
        while first < len(segments):
            after = first
            used = 0.0
            while after < len(segments) and used + segments[after].last_width <= room:
                used += segments[after].advance
                after += 1
            start = segments[first].start
            # Segments that meet in a word are kerned, so the whole may be a little wider than its parts.
            while after > first and _width(self._line((start, segments[after - 1].end))) > room:
                after -= 1
            if after == first:
                return None
            spans.append((start, segments[after - 1].end))
            first = after
        return spans

    def _split_long_words(self, room: float) -> list[_Segment]:
        segments = []
        for segment in self._segments:
            if segment.last_width <= room:
                segments.append(segment)
                continue
            start = segment.start
            for letter in letters(self.text[start : segment.end]):
                segments.append(self._segment(start, start + len(letter)))
                start += len(letter)
        return segments

    def _segment(self, start: int, end: int) -> _Segment:
        text = self.text[start:end]
        word = text.rstrip(" ")
        last = self._stretches((start, end))
        for stretch in last:
            self.fault = self.fault or stretch.shaped.fault
        width = _width(last)
        if text.endswith(SOFT_HYPHEN):
            return _Segment(start, end, _width(self._stretches((start, end - 1))), width)
        spaces = text[len(word) :]
        space = shape(spaces, self._fonts[self._weights[end - 1]], self._context).width if spaces else 0
        return _Segment(start, end, width + space, width)

    def _line(self, span: Span) -> tuple[Stretch, ...]:
        if span not in self._lines:
            self._lines[span] = self._stretches(span)
        return self._lines[span]

    def _stretches(self, span: Span) -> tuple[Stretch, ...]:
        """Return the line's stretches from left to right, without a final space, and with a final soft hyphen shown."""
        start = span[0]
        end = start + len(self.text[start : span[1]].rstrip(f" {ZERO_WIDTH_SPACE}"))
        weights = self._weights[start:end]
        if weights and not self._runs and (0 not in weights or 1 not in weights):
            return (self._stretch(start, end, line=(start, end)),)
        runs = self._runs[start:end] or [direction.BidiRun()] * len(weights)
        parts = []
        first = start
        for (run, _), alike in groupby(zip(runs, weights, strict=True)):
            after = first + len(list(alike))
            place = run.place, -first if run.right_to_left else first
            parts.append((place, self._stretch(first, after, line=(start, end))))
            first = after
        return tuple(stretch for _, stretch in sorted(parts))

    def _stretch(self, start: int, end: int, line: Span) -> Stretch:
        string = self.text[start:end]
        if end == line[1] and string.endswith(SOFT_HYPHEN) and end < len(self.text):
            string += "-"
        string = string.replace(SOFT_HYPHEN, "").replace(ZERO_WIDTH_SPACE, "")
        font = self._fonts[self._weights[start]]
        context = self._context
        if self._runs:
            context = context._replace(
                right_to_left=self._runs[start].right_to_left,
                before=self.text[line[0] : start][-_NEIGHBOURS:],
                after=self.text[end : line[1]][:_NEIGHBOURS],
            )
        return Stretch(string, font, context, shape(string, font, context))


measured = lru_cache(maxsize=2048)(Measured)  # layouts try each paragraph in many sizes


def needs_dictionary(text: str) -> bool:
    """Return whether the text is in a script whose word boundaries can be found only with a dictionary."""
    return _NEEDS_DICTIONARY.search(text) is not None


def _break_offsets(text: str) -> list[int]:
    """Return the offsets before which a line may end, in rising order. The last is the end of the text.

    Scripts with spaces break only at spaces and hyphens. Unicode's full rules would also break a unit such as g/m²
    and the inside of « », and uniseg would need over three seconds for the built-in texts.
    """
    if _UNSPACED_SCRIPT.search(text):
        from uniseg.linebreak import line_break_boundaries  # type: ignore[import-untyped]

        offsets = set(line_break_boundaries(text))
    else:
        offsets = {gap.end() for gap in _GAP.finditer(text)}
        offsets -= {found.start() for found in _SPACED_PUNCTUATION.finditer(text)}
    return sorted((offsets - {0}) | {len(text)})


def _width(line: tuple[Stretch, ...]) -> float:
    return line[0].shaped.width if len(line) == 1 else sum(stretch.shaped.width for stretch in line)

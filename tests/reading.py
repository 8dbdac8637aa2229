"""Finished PDFs as pdfplumber sees them, in mm from the top left. It shares no code with what wrote them."""

import csv
import re
from functools import lru_cache
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

import pdfplumber

MM = 72 / 25.4
KERNING = 0.2  # ems: the most by which two letters of a word move together or apart


class Mark(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    fill: tuple | None = None  # in percent
    text: str = ""
    size: float = 0  # of text, in points
    round: bool = False

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def holds(self, other, margin=0):
        spaces = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(spaces) >= margin - 0.01

    def overlaps(self, other, slack=0):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > slack


class Page(NamedTuple):
    media: Mark
    bleed: Mark | None
    trim: Mark | None
    shapes: list
    lines: list
    letters: list

    def circles(self, diameter, slack=0.02):
        return [shape for shape in self.shapes if shape.round and abs(shape.width - diameter) <= slack]

    @property
    def text(self):
        """In the order of drawing, with a space wherever the next letter does not follow on."""
        parts = [
            letter.text if before is None or _follows(before, letter) else f" {letter.text}"
            for before, letter in zip([None, *self.letters], self.letters, strict=False)
        ]
        return re.sub(r"\s+", " ", "".join(parts)).strip()


def pages(path, first=None):
    return _pages(Path(path).resolve(), first, Path(path).read_bytes()[-200:])  # the end holds the file's own digest


def text(path):
    return " ".join(page.text for page in pages(path))


def deck(path):
    with Path(path).open() as file:
        return [tuple(int(row[ink]) for ink in "cmyk") for row in csv.DictReader(file)]


def label(letters):
    """The four values on a number side; 0 for an ink that it leaves out."""
    return tuple(int(value or 0) for value in _number_side(letters).groups()[:4])


def serial(letters):
    """The card's own number on a number side."""
    return int(_number_side(letters)[5])


def _number_side(letters):
    return re.fullmatch(r"(?:C(\d+))?(?:M(\d+))?(?:Y(\d+))?(?:K(\d+))?#(\d+)", "".join(mark.text for mark in letters))


@lru_cache(maxsize=256)
def _pages(path, first, digest):
    with pdfplumber.open(path) as pdf:
        return [_page(page) for page in pdf.pages[:first]]


def _page(page):
    def box(name):
        edges = page.page_obj.attrs.get(name)
        return edges and Mark(*(x / MM for x in (edges[0], page.height - edges[3], edges[2], page.height - edges[1])))

    def mark(thing, **more):
        colour = thing["non_stroking_color"] if thing.get("fill", True) else None
        colour = (colour,) if isinstance(colour, int | float) else colour
        fill = colour and tuple(round(100 * part, 2) for part in colour)
        return Mark(*(thing[edge] / MM for edge in ("x0", "top", "x1", "bottom")), fill, **more)

    shapes = [mark(curve, round="".join(step[0] for step in curve["path"]) == "mcccch") for curve in page.curves]
    letters = [mark(char, text=char["text"], size=_size(char)) for char in page.chars]
    shapes += map(mark, page.rects)
    return Page(box("MediaBox"), box("BleedBox"), box("TrimBox"), shapes, list(map(mark, page.lines)), letters)


def _size(char):
    return char["height"] if abs(char["matrix"][0]) > 1e-6 else char["width"]


def _follows(one, other):
    gaps = (other.left - one.right, one.left - other.right), (other.top - one.bottom, one.top - other.bottom)
    level, upright = abs(one.bottom - other.bottom) < 0.3, abs(one.left - other.left) < 0.01
    reach = KERNING * one.size / MM
    return (level and min(map(abs, gaps[0])) < reach) or (upright and min(map(abs, gaps[1])) < reach)


def _kerned(one, other):
    """Letters on one line, upright or turned, whose boxes overlap by no more than kerning."""
    if not (one.text and other.text) or abs(one.size - other.size) > 0.01:
        return False
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    reach = KERNING * one.size / MM
    return (abs(one.top - other.top) < 0.01 and across < reach) or (abs(one.left - other.left) < 0.01 and down < reach)


def assert_well_set(path):
    """No letter touches another or a ruled line, and all keep inside the safe area: 10 mm on a sheet, else 3."""
    for number, page in enumerate(pages(path), 1):
        area, where = page.trim or page.media, (Path(path).name, number)
        is_sheet = round(area.width) in (210, 216) and round(area.height) in (297, 279)
        letters = sorted((letter for letter in page.letters if letter.text.strip()), key=lambda letter: letter.top)
        assert all(area.holds(_inked(letter), 10 if is_sheet else 3) for letter in letters), where
        assert not is_sheet or all(area.holds(shape, 10) for shape in page.shapes + page.lines), where
        rules = [line._replace(bottom=line.top + 0.1) for line in page.lines if is_sheet and line.height < 0.01]
        marks = sorted([*map(_inked, letters), *(line for line in rules if line.width > 30)], key=lambda mark: mark.top)
        for index, one in enumerate(marks):
            for other in takewhile(lambda other, one=one: other.top < one.bottom, islice(marks, index + 1, None)):
                if (one.text or other.text) and one.overlaps(other, 0.05):
                    assert _kerned(one, other), (where, one, other)


def _inked(letter):
    """A letter's box is a whole em high, of which the ink takes about the middle."""
    if abs(letter.height * MM - letter.size) < 0.01:
        return letter._replace(top=letter.top + 0.12 * letter.height, bottom=letter.bottom - 0.12 * letter.height)
    return letter._replace(left=letter.left + 0.12 * letter.width, right=letter.right - 0.12 * letter.width)

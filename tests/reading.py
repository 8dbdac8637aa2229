"""Finished PDFs as PLAYA sees them, in mm from the top left. It shares no code with what wrote them."""

import csv
import re
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import playa
import shapely
from playa.miner import LTChar, LTCurve, LTFigure, LTLine, LTRect, extract_page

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
    with playa.open(path, space="page") as pdf:  # it gives what pdfplumber gives, in a fraction of the time
        return [_page(page) for page in islice(pdf.pages, first)]


def _page(page):
    layout = extract_page(page)
    things = list(_flattened(layout))

    def placed(left, bottom, right, top, *more):
        return Mark(left / MM, (layout.height - top) / MM, right / MM, (layout.height - bottom) / MM, *more)

    def box(name):
        return placed(*page.attrs[name]) if name in page.attrs else None

    def path(thing):
        is_round = "".join(step[0] for step in thing.original_path) == "mcccch"
        return placed(*thing.bbox, _percent(thing.non_stroking_color.values) if thing.fill else None, "", 0, is_round)

    def letter(char):
        size = char.height if abs(char.matrix[0]) > 1e-6 else char.width
        return placed(*char.bbox, _percent(char.non_stroking_color.values), char.get_text(), size)

    shapes = [path(thing) for kind in (LTCurve, LTRect) for thing in things if type(thing) is kind]
    lines = [path(thing) for thing in things if type(thing) is LTLine]
    letters = [letter(thing) for thing in things if type(thing) is LTChar]
    return Page(box("MediaBox"), box("BleedBox"), box("TrimBox"), shapes, lines, letters)


def _flattened(container):
    for thing in container:
        if isinstance(thing, LTFigure):
            yield from _flattened(thing)
        else:
            yield thing


@cache
def _percent(colour):
    return tuple(round(100 * part, 2) for part in colour)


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
        letters = [_inked(letter) for letter in page.letters if letter.text.strip()]
        assert all(area.holds(letter, 10 if is_sheet else 3) for letter in letters), where
        assert not is_sheet or all(area.holds(shape, 10) for shape in page.shapes + page.lines), where
        rules = [line._replace(bottom=line.top + 0.1) for line in page.lines if is_sheet and line.height < 0.01]
        for one, other in _touching([*letters, *(line for line in rules if line.width > 30)]):
            if (one.text or other.text) and one.overlaps(other, 0.05):
                assert _kerned(one, other), (where, one, other)


def _touching(marks):
    """The pairs of marks that reach more than a hair into each other."""
    left, top, right, bottom = np.array([mark[:4] for mark in marks]).reshape(-1, 4).T
    boxes = shapely.box(left + 0.02, top + 0.02, right - 0.02, bottom - 0.02)
    pairs = shapely.STRtree(boxes).query(boxes).T.tolist()
    return [(marks[one], marks[other]) for one, other in pairs if one < other]


def _inked(letter):
    """A letter's box is a whole em high, of which the ink takes about the middle."""
    if abs(letter.height * MM - letter.size) < 0.01:
        return letter._replace(top=letter.top + 0.12 * letter.height, bottom=letter.bottom - 0.12 * letter.height)
    return letter._replace(left=letter.left + 0.12 * letter.width, right=letter.right - 0.12 * letter.width)

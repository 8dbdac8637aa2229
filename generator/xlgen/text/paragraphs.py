"""Finds the paragraphs and lists in a text. As in Markdown, only an empty line ends a paragraph."""

import re
import unicodedata
from typing import NamedTuple

BOLD = "\x02"  # stands for the * of a text file, so that a * in a title or a name stays a star
BULLET = "•"
_PARAGRAPH_BREAK = "\n"  # separates the paragraphs of a Phrase
_AFTER_MARKER = "\t"

_MARKED = re.compile(rf"({BULLET}|\d{{1,2}}[.)]){_AFTER_MARKER}")
_ITEM = re.compile(rf"(?:[-–*{BULLET}]|(?P<number>\d{{1,2}})[.)]) +(?=\S)")


class Paragraph(NamedTuple):
    marker: str  # BULLET or a number such as `1.` for a list item, and otherwise empty
    text: str


def paragraphs(phrase: str) -> list[Paragraph]:
    """Return the paragraphs and list items of a text. Bold type that spans several is opened and closed in each."""
    found = []
    is_bold = False
    for part in phrase.split(_PARAGRAPH_BREAK):
        item = _MARKED.match(part)
        marker = item[1] if item else ""
        text = on_one_line(part[item.end() :] if item else part)
        opening = BOLD if is_bold else ""
        is_bold ^= text.count(BOLD) % 2 == 1
        closing = BOLD if is_bold else ""
        found.append(Paragraph(marker, opening + text + closing))
    return found


def on_one_line(phrase: str) -> str:
    """Return the text without its paragraph breaks, for a heading or a label."""
    return phrase.replace(_PARAGRAPH_BREAK, " ").replace(_AFTER_MARKER, " ")


def marked_up(typed: str) -> str:
    """Convert a text as a person typed it to the form that `paragraphs` reads."""
    typed = typed.replace("\t", " ")
    if "\n" not in typed:
        return typed
    blocks = re.split(r"\n\s*\n", typed.strip())
    lines = [[line.strip(" ") for line in block.split("\n")] for block in blocks]
    parts: list[str] = []
    for block, markers in zip(lines, _markers(lines), strict=True):
        for index, (line, marker) in enumerate(zip(block, markers, strict=True)):
            if marker:
                parts.append(marker + _AFTER_MARKER + line.partition(" ")[2].lstrip(" "))
            elif index == 0:
                parts.append(line)
            else:
                parts[-1] = _joined(parts[-1], line)
    return _PARAGRAPH_BREAK.join(parts)


def _markers(blocks: list[list[str]]) -> list[list[str]]:
    """Return for each line the marker of the list item that it starts, if any.

    A wrapped sentence may happen to go on with a dash or `3.`, so a list takes more than one such line.
    """
    markers = [[""] * len(block) for block in blocks]
    counted: list[tuple[int, int, str]] = []  # the lines so far that count 1, 2, 3
    for place, block in enumerate(blocks):
        items = {index: item for index, line in enumerate(block) if (item := _ITEM.match(line))}
        dashes = [index for index, item in items.items() if not item["number"]]
        if len(dashes) > 1 or (dashes == [0] and len(blocks) > 1):
            for index in dashes:
                markers[place][index] = BULLET
        for index, item in items.items():
            number = int(item["number"] or 0)
            if number == 1:
                counted = []
            if number == len(counted) + 1:
                counted.append((place, index, item[0].strip()))
            if len(counted) > 1:
                for block_index, line_index, marker in counted:
                    markers[block_index][line_index] = marker
    return markers


def _joined(first: str, second: str) -> str:
    around = first.rstrip(BOLD)[-1:] + second.lstrip(BOLD)[:1]
    return first + second if all(map(_has_no_spaces, around)) else f"{first} {second}"


def _has_no_spaces(character: str) -> bool:
    """Return whether the character is Chinese or Japanese. Korean is just as wide, but has spaces."""
    return unicodedata.east_asian_width(character) in "WF" and "HANGUL" not in unicodedata.name(character, "")

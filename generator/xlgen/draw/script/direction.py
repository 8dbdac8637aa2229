"""Finds the runs of bidirectional text: which characters go right to left, and in which order they are shown."""

import re
import unicodedata
from typing import NamedTuple

# Unicode's blocks for right-to-left scripts, and the control characters that reverse the direction.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_TAG_OFFSET = 0xE0000  # Unicode's invisible tag characters mirror ASCII from here
_AS_TAGS = {ord(character): _TAG_OFFSET + ord(character) for character in "<0123456789>"}
_LABEL = re.compile("[<>][0-9]+[<>]".translate(_AS_TAGS))


class BidiRun(NamedTuple):
    """Neighbouring characters that are shown together in one direction. Runs sort from left to right."""

    place: int = 0
    right_to_left: bool = False


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


def runs_right_to_left(text: str, *, by_majority: bool = False) -> bool:
    """Return whether a paragraph runs right to left, judged by its first letter or by the majority of its letters.

    The majority suits a sentence, which may start with a name in another script.
    """
    classes = map(unicodedata.bidirectional, text)
    letters = [kind != "L" for kind in classes if kind in ("L", "R", "AL")]
    return 2 * sum(letters) > len(letters) if by_majority else any(letters[:1])


def bidi_runs(text: str, *, right_to_left: bool) -> list[BidiRun]:
    """Return the run of each character, by Unicode's bidirectional algorithm.

    python-bidi returns only the reordered text. So we follow each character by its index, written in tag characters,
    which the algorithm ignores and moves with the character before them. A label such as <12> comes back as >21< if
    its character runs right to left.
    """
    from bidi import get_display

    labelled = ""
    meanings = {}
    for index, character in enumerate(text):
        label = f"<{index}>".translate(_AS_TAGS)
        # A mark or a tag would cling to the label before it. A zero-width space gets the same direction, and does not.
        is_clinging = unicodedata.bidirectional(character) in ("NSM", "BN")
        labelled += ("\u200b" if is_clinging else character) + label
        meanings[label] = index, False
        meanings[label[::-1]] = index, True
    labelled += "!"  # a neutral character, without which the last label would count as trailing white space
    shown = get_display(labelled, base_dir="R" if right_to_left else "L")

    runs = [BidiRun()] * len(text)
    successor = None
    for place, label in enumerate(_LABEL.findall(shown)):
        index, is_turned = meanings[label]
        if (index, is_turned) != successor:
            run = BidiRun(place, is_turned)
        runs[index] = run
        successor = index + (-1 if is_turned else 1), is_turned
    return runs


def mirror(text: str) -> str:
    """Reverse right-to-left text, and swap each bracket for its mirror image."""
    from fontTools.unicodedata import mirrored

    return "".join(chr(mirrored(code) or code) for code in map(ord, reversed(text)))

"""Text that runs from right to left, or both ways. A level is odd where it runs from right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

# The blocks that Unicode keeps for such scripts, and the controls that turn text round.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def runs_right_to_left(text: str, *, by_majority: bool = False) -> bool:
    """The direction of a paragraph: that of its first letter, or of most, since a sentence may start with a name."""
    classes = map(unicodedata.bidirectional, text)
    letters = [kind != "L" for kind in classes if kind in ("L", "R", "AL")]
    return 2 * sum(letters) > len(letters) if by_majority else any(letters[:1])


def levels(text: str, *, right_to_left: bool) -> list[int]:
    """The level of each character, by Unicode's bidirectional algorithm."""
    from bidi import get_display

    # Only in this report does python-bidi give the levels of its full algorithm: one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    of_bytes = re.findall(r"Level\(\s*(\d+)", report.rpartition("original_classes")[2])
    found = []
    offset = 0
    for character in text:
        found.append(int(of_bytes[offset]))
        offset += len(character.encode())
    return found


def as_seen(text: str) -> str:
    """Text that runs from right to left, from the left, with each bracket as it looks."""
    from bidi.mirror import MIRRORED

    return "".join(MIRRORED.get(character, character) for character in reversed(text))


def from_the_left(parts: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    """Puts the parts of a line, each with its level, from the order of reading into the order on paper."""
    order = list(parts)
    for level in range(max((own for own, _ in parts), default=0), 0, -1):
        turned: list[tuple[int, T]] = []
        for is_within, stretch in groupby(order, key=lambda part: part[0] >= level):
            members = list(stretch)
            turned += reversed(members) if is_within else members
        order = turned
    return order

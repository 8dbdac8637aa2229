"""Orders bidirectional text. Each character has an embedding level, which is odd where text runs right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

# Unicode's blocks for right-to-left scripts, and the control characters that reverse the direction.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


def runs_right_to_left(text: str, *, by_majority: bool = False) -> bool:
    """Return whether a paragraph runs right to left, judged by its first letter or by the majority of its letters.

    The majority suits a sentence, which may start with a name in another script.
    """
    classes = map(unicodedata.bidirectional, text)
    letters = [kind != "L" for kind in classes if kind in ("L", "R", "AL")]
    return 2 * sum(letters) > len(letters) if by_majority else any(letters[:1])


def levels(text: str, *, right_to_left: bool) -> list[int]:
    """Return the level of each character, by Unicode's bidirectional algorithm."""
    from bidi import get_display

    # python-bidi gives the levels of its full algorithm only in this report, with one for each byte of UTF-8.
    # Its other module, `bidi.algorithm`, is older: it does not pair brackets, and it fails on isolates.
    report = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    of_bytes = re.findall(r"Level\(\s*(\d+)", report.rpartition("original_classes")[2])
    found = []
    offset = 0
    for character in text:
        found.append(int(of_bytes[offset]))
        offset += len(character.encode())
    return found


def mirror(text: str) -> str:
    """Reverse right-to-left text, and swap each bracket for its mirror image."""
    from bidi.mirror import MIRRORED

    return "".join(MIRRORED.get(character, character) for character in reversed(text))


def visual_order(parts: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    """Reorder the parts of a line, each with its level, from reading order to their order from the left."""
    order = list(parts)
    for level in range(max((own for own, _ in parts), default=0), 0, -1):
        turned: list[tuple[int, T]] = []
        for is_within, stretch in groupby(order, key=lambda part: part[0] >= level):
            members = list(stretch)
            turned += reversed(members) if is_within else members
        order = turned
    return order

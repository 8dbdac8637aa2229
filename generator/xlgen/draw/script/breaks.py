"""Where a line may end."""

import re
import unicodedata

SOFT_HYPHEN = "\xad"
ZERO_WIDTH_SPACE = "\u200b"

# Below Thai, and among the further Latin and Greek letters and the symbols, words are parted by spaces.
_NEEDS_RULES = re.compile("[^\0-\u0dff\u1e00-\u2bff]")
_NEEDS_DICTIONARY = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese and Khmer
_GAP = re.compile(f"[ {ZERO_WIDTH_SPACE}]+|(?<=[^ ])[-\u2010{SOFT_HYPHEN}]+[ {ZERO_WIDTH_SPACE}]*")
_SPACED_PUNCTUATION = re.compile(r"(?<= )[:;!?»%](?!\w)|(?<=(?<!\S)« )")  # French keeps these with their words


def breaks(text: str) -> list[int]:
    """The offsets before which a line may end, rising. The last is the end of the text."""
    if _NEEDS_RULES.search(text):
        from uniseg.linebreak import line_break_boundaries  # type: ignore[import-untyped]

        offsets = set(line_break_boundaries(text))
    else:
        offsets = {gap.end() for gap in _GAP.finditer(text)}
        offsets -= {found.start() for found in _SPACED_PUNCTUATION.finditer(text)}
    return sorted((offsets - {0}) | {len(text)})


def letters(text: str) -> list[str]:
    """Each character with the marks and joiners that belong to it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += character
        else:
            found.append(character)
    return found


def hides_its_words(text: str) -> bool:
    """Whether it takes a dictionary to see where its words end."""
    return _NEEDS_DICTIONARY.search(text) is not None

"""The rules of a game in one language, as the sheets, the rule cards and the browser all show them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xlgen.text import Phrase, Texts


class Rule(NamedTuple):
    key: str
    words: Phrase
    number: int  # among the steps of a round, or 0 if it is not a step


class RuleSection(NamedTuple):
    key: str
    heading: Phrase
    rules: list[Rule]


def rulebook(text: Texts, sections: Mapping[str, Sequence[str]], steps: Sequence[str]) -> list[RuleSection]:
    """Fill in the texts under each heading. An empty text is left out, and so is a section that has nothing else."""
    numbered = [key for key in steps if text(key)]
    book = []
    for heading, keys in sections.items():
        rules = []
        for key in keys:
            if words := text(key):
                rules.append(Rule(key, words, numbered.index(key) + 1 if key in numbered else 0))
        if rules:
            book.append(RuleSection(heading, text(heading), rules))
    return book

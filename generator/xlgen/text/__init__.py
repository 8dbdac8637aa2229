"""The words on the pieces, in Fluent files: real plurals, and no way to run code."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from xlgen.model.problems import Problem, Refusal
from xlgen.text.paragraphs import BOLD as BOLD
from xlgen.text.paragraphs import marked_up

if TYPE_CHECKING:
    from xlgen.text.ftl import Entries

_BUILT_IN = Problem("", ("font.regular", "font", "languages"))  # our own texts fit, unless in another font
_AFTER_NUMBER = re.compile(r"(?<=\d) (?=[\w×])")  # no line ends between a number and what it counts


def entry_sources(built_in: str) -> dict[str, str]:
    """The source of each entry, by its key. In our own files, an entry is a key and the indented lines below it."""
    return {entry[1]: entry[0] for entry in re.finditer(r"(?m)^([a-z-]+) =.*\n(?: .*\n)*", built_in)}


class Phrase(str):
    """A string that knows whom to blame if it cannot be printed. `paragraphs` takes it apart."""

    blame: Problem
    language: str  # of a sentence from the texts; a title or a name has none

    def __new__(cls, text: str, blame: Problem = _BUILT_IN, language: str = "") -> Self:
        phrase = super().__new__(cls, text)
        phrase.blame = blame
        phrase.language = language
        return phrase

    @classmethod
    def of(cls, text: str, *keys: str) -> Self:
        """A text that the spec sets under the first of these keys that it has."""
        return cls(text, Problem("", keys))


@dataclass(frozen=True)
class Texts:
    """The texts of one language. Call it with a key, and with values beyond those that all texts know."""

    language: str
    built_in: str  # Fluent source, parsed only when a piece asks for words
    own: "Entries"
    values: Mapping[str, object]

    @cached_property
    def _format(self) -> Callable[[str, Mapping[str, object]], str]:
        from xlgen.text.ftl import Formatter

        return Formatter(self.language, self.built_in, self.own)

    def load(self) -> None:
        """Load Fluent and the language's data now, and not at the first text."""
        _ = self._format

    def join(self, names: Iterable[str]) -> str:
        """Such as `red, blue and green`."""
        from xlgen.text.ftl import listed

        return listed(self.language, list(names))

    @cached_property
    def _said(self) -> dict[object, Phrase]:
        """A sheet asks for its texts again at each size of type that it tries."""
        return {}

    def __call__(self, key: str, **values: object) -> Phrase:
        asked = (key, *values.items())
        if asked not in self._said:
            self._said[asked] = self._fill(key, values)
        return self._said[asked]

    def _fill(self, key: str, values: Mapping[str, object]) -> Phrase:
        blame = self.own[key].blame if key in self.own else _BUILT_IN
        known = {**self.values, **values}
        try:
            text = self._format(key, known)
        except ValueError as error:
            names = ", ".join(f"${name}" for name in known)
            message = f"the text {key} ({self.language}) cannot be filled in: {error}; it can use {names}"
            raise Refusal(replace(blame, message=message)) from error
        if text.count(BOLD) % 2:  # a star with no partner is just a star
            text = "*".join(text.rsplit(BOLD, 1))
        return Phrase(_AFTER_NUMBER.sub("\xa0", marked_up(text)), blame, self.language)

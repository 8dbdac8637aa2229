"""The words on the pieces, in Fluent files: real plurals, and no way to run code."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from xlgen.model.problems import Problem, Refusal

if TYPE_CHECKING:
    from xlgen.text.ftl import Entries

BOLD = "\x02"  # stands for the * of a text file, so that a * in a title or a name stays a star

_BUILT_IN = Problem("", ("font.regular", "font", "languages"))  # our own texts fit, unless in another font


class Phrase(str):
    """A string that knows whom to blame if it cannot be printed."""

    blame: Problem

    def __new__(cls, text: str, blame: Problem = _BUILT_IN) -> Self:
        phrase = super().__new__(cls, text)
        phrase.blame = blame
        return phrase

    @classmethod
    def of(cls, text: str, *keys: str) -> Self:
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
        from xlgen.text.ftl import formatter

        return formatter(self.language, self.built_in, self.own)

    def join(self, names: Iterable[str]) -> str:
        """Such as `red, blue and green`."""
        from xlgen.text.ftl import listed

        return listed(self.language, list(names))

    @cached_property
    def _said(self) -> dict[object, Phrase]:
        """A sheet asks for its texts again at each size of type that it tries."""
        return {}

    def __call__(self, key: str, **values: object) -> Phrase:
        if (asked := (key, *values.items())) not in self._said:
            self._said[asked] = self._fill(key, values)
        return self._said[asked]

    def _fill(self, key: str, values: Mapping[str, object]) -> Phrase:
        blame, known = self.own[key].blame if key in self.own else _BUILT_IN, {**self.values, **values}
        try:
            text = self._format(key, known)
        except ValueError as error:
            names = ", ".join(f"${name}" for name in known)
            message = f"the text {key} ({self.language}) cannot be filled in: {error}; it can use {names}"
            raise Refusal(replace(blame, message=message)) from error
        if text.count(BOLD) % 2:  # a star with no partner is just a star
            text = "*".join(text.rsplit(BOLD, 1))
        # No line ends between a number and what it counts.
        return Phrase(re.sub(r"(?<=\d) (?=[\w×])", "\xa0", re.sub("[\n\t]", " ", text)), blame)

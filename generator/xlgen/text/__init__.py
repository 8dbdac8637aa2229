"""The words on the pieces. They are kept in Fluent files, which have real plurals and cannot run code."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from babel.lists import format_list

from xlgen.model.problems import Problem, Refusal
from xlgen.text.ftl import Entries, Formatter, built_in_formatter, locale_of
from xlgen.text.paragraphs import BOLD as BOLD
from xlgen.text.paragraphs import marked_up

_BUILT_IN = Problem(keys=("font.regular", "font", "languages"))  # our own texts fit, unless they are in another font
_AFTER_NUMBER = re.compile(r"(?<=\d) (?=[\w×])")  # a line must not break between a number and what it counts


class Phrase(str):
    """A string that knows which key or file to blame if it cannot be printed."""

    blame: Problem
    language: str  # empty for a title or a name

    def __new__(cls, text: str, blame: Problem = _BUILT_IN, language: str = "") -> Self:
        phrase = super().__new__(cls, text)
        phrase.blame = blame
        phrase.language = language
        return phrase

    @classmethod
    def of(cls, text: str, *keys: str) -> Self:
        """Return a phrase that the spec sets under one of these keys."""
        return cls(text, Problem(keys=keys))


class Reference(NamedTuple):
    """A variable whose value is another text, and so differs between languages."""

    key: str
    values: Mapping[str, object]


@dataclass(frozen=True)
class Texts:
    """The texts of one language. Call it with a text's key, and with any variables that only this text has."""

    language: str
    own: Entries
    values: Mapping[str, object]  # the variables that all texts have

    @cached_property
    def _format(self) -> Formatter:
        if not self.own:
            return built_in_formatter(self.language)
        return Formatter(self.language, self.own)

    def join(self, names: Iterable[str]) -> str:
        """Return the names as this language lists them, such as `red, blue and green`."""
        return format_list(list(names), locale=locale_of(self.language))

    def __call__(self, key: str, **values: object) -> Phrase:
        return self._fill_in(key, {**self._shared, **values})

    @cached_property
    def _shared(self) -> dict[str, object]:
        plain = {name: value for name, value in self.values.items() if not isinstance(value, Reference)}

        def resolved(value: object) -> object:
            if not isinstance(value, Reference):
                return value
            return str(self._fill_in(value.key, plain | {name: resolved(own) for name, own in value.values.items()}))

        return {name: resolved(value) for name, value in self.values.items()}

    def _fill_in(self, key: str, known: Mapping[str, object]) -> Phrase:
        blame = self.own[key].blame if key in self.own else _BUILT_IN
        try:
            text = self._format(key, known)
        except ValueError as error:
            names = ", ".join(f"${name}" for name in known)
            cause = f"the text {key} ({self.language}) cannot be filled in: {error}"
            remedy = f"it can use {names}"
            raise Refusal(blame.saying(cause, remedy)) from error
        if text.count(BOLD) % 2:  # a star without a partner is printed as a star
            text = "*".join(text.rsplit(BOLD, 1))
        return Phrase(_AFTER_NUMBER.sub("\xa0", marked_up(text.strip())), blame, self.language)

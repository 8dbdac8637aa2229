"""The words on the pieces, in Fluent files: real plurals, and no way to run code.

A language's built-in file comes first, then `text/<language>.ftl` beside each spec, then the spec's `texts`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Self

import babel
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from xlgen import bundled, limits
from xlgen.core import Problem, Refusal, suggest
from xlgen.spec.files import Files, place_in
from xlgen.spec.layers import Layers

BOLD = "\x02"  # stands for the * of a text file, so that a * in a title or a name stays a star

Entries = dict[str, tuple[ast.Message | ast.Term, Problem]]


class Phrase(str):
    """A string that knows whom to blame if it cannot be printed."""

    blame: Problem

    def __new__(cls, text: str, blame: Problem) -> Self:
        phrase = super().__new__(cls, text)
        phrase.blame = blame
        return phrase

    @classmethod
    def of(cls, text: str, *keys: str) -> Self:
        return cls(text, Problem("", keys))


class Texts:
    """The texts of one language. Call it with a key, and with values beyond those that all texts know."""

    def __init__(self, language: str, entries: Entries, values: Mapping[str, object]) -> None:
        self.language, self.entries, self.values = language, entries, values
        self._bundle = FluentBundle([_locale(language)], use_isolating=False)
        self._bundle.add_resource(ast.Resource([entry for entry, _ in entries.values()]))

    def __call__(self, key: str, **values: object) -> Phrase:
        blame, known = self.entries[key][1], {**self.values, **values}
        pattern = self._bundle.get_message(key).value
        try:
            text, errors = self._bundle.format_pattern(pattern, known) if pattern else ("", [ValueError("it is empty")])
        except (RecursionError, TypeError, ArithmeticError) as error:
            text, errors = "", [error]
        if errors:
            names = ", ".join(f"${name}" for name in known)
            message = f"the text {key} ({self.language}) cannot be filled in: {errors[0]}; it can use {names}"
            raise Refusal(replace(blame, message=message))
        return Phrase(str(text).replace("\n", " "), blame)


def load(language: str, game: str, inline: Mapping[str, str], layers: Layers, files: Files) -> Entries:
    """Every text that `game` needs in that language; English says which those are."""
    english = _built_in("en")
    entries = dict(_built_in(language))
    own: Entries = {}
    for folder in dict.fromkeys(Path(document.name).parent for document in reversed(layers.documents)):
        if folder != bundled.SPECS and files.exists(path := folder / "text" / f"{language}.ftl"):
            own |= _parse(files.text(path, Problem("", ("languages",))), str(path))
    for key, text in inline.items():
        blame = layers.locate(Problem("", (f"texts.{language}.{key}",)))
        if key not in english:
            raise Refusal(replace(blame, message=f"there is no text {key[:80]}; {suggest(key, english)}"))
        try:
            own[key] = _parse(f"{key} = {text}", "")[key][0], blame
        except Refusal as refusal:
            raise Refusal(replace(blame, message=refusal.problems[0].message)) from refusal
    entries |= own
    if not entries:
        message = f"there are no texts in the language {language}; run `xlgen init .` for a text/en.ftl to translate"
        raise Refusal(Problem(f"{message}, and save it as text/{language}.ftl beside the spec", ("languages",)))
    problems = [
        replace(blame, message=f"there is no text {key}; {suggest(key, english)}")
        for key, (entry, blame) in own.items()
        if key not in english and isinstance(entry, ast.Message)
    ]
    for key in english:
        if key not in entries and key.startswith((f"{game}-", "common-")):
            message = f"the text {key} is missing in the language {language}; add it to text/{language}.ftl"
            problems.append(Problem(message, ("languages",)))
    if problems:
        raise Refusal(*problems)
    return entries


@lru_cache
def _built_in(language: str) -> Entries:
    path = bundled.SPECS / "text" / f"{language}.ftl"
    body = _entries(path.read_text("utf-8"), spans=False) if path.is_file() else ()
    blame = Problem("", ("font.regular", "font", "languages"))  # our own texts fit, unless in another font
    return {entry.id.name: (entry, blame) for entry in body if not isinstance(entry, ast.Junk)}


@lru_cache(maxsize=64)
def _parse(source: str, name: str) -> Entries:
    """A user's file. Fluent skips broken and repeated entries in silence, so look for both."""

    def problem(index: int, message: str = "") -> Problem:
        return Problem(message, place=place_in(name, source, index))

    if len(re.findall(r"(?m)^\S|\{", source)) > limits.TEXT_ENTRIES:
        raise Refusal(problem(0, f"the file has more than the limit of {limits.TEXT_ENTRIES:,} lines and values"))
    entries: Entries = {}
    problems = []
    try:
        for entry in _entries(source, spans=True):
            start = entry.span.start if entry.span else 0
            if isinstance(entry, ast.Junk):
                cause = entry.annotations[0]
                message = f'this text is broken: {cause.message}; write key = text, and {{"{{"}} for a brace'
                problems.append(problem(cause.span.start if cause.span else start, message))
            elif (key := "-" * isinstance(entry, ast.Term) + entry.id.name) in entries:
                problems.append(problem(start, f"the text {key} is given twice; keep one"))
            else:
                entries[key] = entry, problem(start)
    except RecursionError:
        problems.append(problem(0, "a text has too many { inside each other"))
    if problems:
        raise Refusal(*problems)
    return entries


def _entries(source: str, spans: bool) -> Iterator[ast.Message | ast.Term | ast.Junk]:
    for entry in FluentParser(with_spans=spans).parse(source).body:
        if isinstance(entry, ast.Message | ast.Term | ast.Junk):
            _Stars().visit(entry)
            yield entry


class _Stars(Visitor):
    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = re.sub(r"(?<![\w*])\*(?=\S|$)|(?<!\s)\*(?![\w*])", BOLD, node.value)


def _locale(language: str) -> str:
    """The locale for plurals and decimal marks. Never the machine's own, which would change the output."""
    for candidate in (language, language.partition("-")[0]):
        try:
            return str(babel.Locale.parse(candidate, sep="-"))
        except (babel.UnknownLocaleError, ValueError):
            continue
    return "en"

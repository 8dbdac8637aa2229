"""Parses and fills in Fluent texts."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import babel
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.stream import FluentParserStream

from xlgen.model import limits
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.encodings import place_in
from xlgen.text import BOLD, entry_sources

Node = TypeVar("Node", bound=ast.BaseNode)

_TEXT = re.compile(r"[^{}\n]+")
_NAME = re.compile(r"[a-zA-Z][a-zA-Z0-9_-]*")
_VARIABLE = re.compile(rf"\{{ \$({_NAME.pattern}) \}}")
_PLAIN_ENTRY = re.compile(r"[a-z-]+ = ([^{}\s](?:[^{}\n]*[^{}\s])?)\n")  # one line with nothing to fill in
_QUOTED_KEY = re.compile(r"\{\s*([a-z][a-z-]*)")
# A star at the start or the end of a word. In Arabic, Thai or Chinese, that need not be beside a space.
_IN_WORD = r"\*|(?=[\0-\u058f\u1e00-\u2e7f])\w"
_STAR = re.compile(rf"(?<!{_IN_WORD})\*(?=\S|$)|(?<!\s)\*(?!{_IN_WORD})")


class TextEntry(NamedTuple):
    node: ast.Message | ast.Term
    blame: Problem


Entries = dict[str, TextEntry]  # the key of a term starts with a hyphen


@lru_cache(maxsize=64)
def parse(source: str, name: str) -> Entries:
    """A user's file. Fluent skips broken and repeated entries in silence, so look for both."""

    def problem(index: int, message: str = "") -> Problem:
        return Problem(message, place=place_in(name, source, index))

    if len(re.findall(r"(?m)^\S|\{", source)) > limits.TEXT_ENTRIES:
        raise Refusal(problem(0, f"the file has more than the limit of {limits.TEXT_ENTRIES:,} texts and values"))
    try:
        body = resource(source, spans=True).body
    except (RecursionError, ValueError) as error:
        raise Refusal(problem(0, "a text has too many { inside each other")) from error
    entries: Entries = {}
    problems = []
    for node in body:
        start = node.span.start if node.span else 0
        if isinstance(node, ast.Junk):
            cause = node.annotations[0]
            advice = 'write key = text, and {"{"} for a brace'
            if re.match(r"\s+[*\[]", node.content or ""):
                advice = (
                    'a further line of a text cannot start with * or [, so put {""} in front of it; '
                    "an item of a list starts with -"
                )
            message = f"this text is broken: {cause.message}; {advice}"
            problems.append(problem(cause.span.start if cause.span else start, message))
        elif isinstance(node, ast.Message | ast.Term):
            key = f"-{node.id.name}" if isinstance(node, ast.Term) else node.id.name
            if key in entries:
                problems.append(problem(start, f"the text {key} is given twice; keep one"))
            entries[key] = TextEntry(node, problem(start))
    if problems:
        raise Refusal(*problems)
    return entries


class Formatter:
    """Fills in the texts of one language. A built-in text is parsed when it is first needed: most runs need few."""

    def __init__(self, language: str, built_in: str, own: Entries) -> None:
        self._unparsed = {key: source for key, source in entry_sources(built_in).items() if key not in own}
        self._bundle = FluentBundle([_locale(language)], use_isolating=False)
        self._bundle.add_resource(ast.Resource([entry.node for entry in own.values()]))
        for entry in own.values():
            for reference in within(entry.node, ast.MessageReference):
                self._parse(reference.id.name)

    def __call__(self, key: str, values: Mapping[str, object]) -> str:
        """Raises ValueError with the cause."""
        if plain := _PLAIN_ENTRY.fullmatch(self._unparsed.get(key, "")):
            return _STAR.sub(BOLD, plain[1])
        self._parse(key)
        try:
            if not (pattern := self._bundle.get_message(key).value):
                raise ValueError("it is empty")
            text, errors = self._bundle.format_pattern(pattern, dict(values))
        except (RecursionError, TypeError, ArithmeticError, LookupError) as error:
            raise ValueError("it is too deeply nested, or misuses a function") from error
        if errors:
            raise ValueError(errors[0])
        return str(text)

    def _parse(self, key: str) -> None:
        """Give Fluent a built-in text, and those that it quotes."""
        if source := self._unparsed.pop(key, ""):
            self._bundle.add_resource(resource(source, spans=False))
            for quoted in _QUOTED_KEY.findall(source):
                self._parse(quoted)


def listed(language: str, names: list[str]) -> str:
    """The names with the commas and the `and` of the language."""
    return format_list(names, locale=_locale(language))


@lru_cache(maxsize=1024)
def resource(source: str, *, spans: bool) -> ast.Resource:
    """Parsed, with each entry's place if `spans` is set."""
    return _Parser(with_spans=spans).parse(source)


def within(node: ast.BaseNode, kind: type[Node]) -> Iterator[Node]:
    """The parts of that kind, however deep."""
    waiting: list[object] = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, ast.BaseNode):
            waiting += reversed(vars(part).values())
        elif isinstance(part, list):
            waiting += reversed(part)


class _Parser(FluentParser):
    def get_text_element(self, ps: FluentParserStream) -> ast.TextElement:
        """Fluent steps through text letter by letter. Where no places are wanted, one match is much quicker."""
        if self.with_spans or not (run := _TEXT.match(ps.string, ps.index)):
            element: ast.TextElement = super().get_text_element(ps)
            return element
        ps.index = run.end()
        return ast.TextElement(run[0])

    def get_identifier(self, ps: FluentParserStream) -> ast.Identifier:
        """Likewise."""
        if self.with_spans or not (name := _NAME.match(ps.string, ps.index)):
            identifier: ast.Identifier = super().get_identifier(ps)
            return identifier
        ps.index = name.end()
        return ast.Identifier(name[0])

    def get_placeable(self, ps: FluentParserStream) -> ast.Placeable:
        """Likewise, for a bare variable."""
        if self.with_spans or not (variable := _VARIABLE.match(ps.string, ps.index)):
            placeable: ast.Placeable = super().get_placeable(ps)
            return placeable
        ps.index = variable.end()
        return ast.Placeable(ast.VariableReference(ast.Identifier(variable[1])))

    def get_pattern(self, *args: Any, **kwargs: Any) -> ast.Pattern:
        pattern: ast.Pattern = super().get_pattern(*args, **kwargs)
        for element in pattern.elements:
            if isinstance(element, ast.TextElement):
                element.value = _STAR.sub(BOLD, element.value)
        return pattern


@lru_cache
def _locale(language: str) -> str:
    """The locale for plurals and decimal marks. Never the machine's own, which would change the output."""
    for candidate in (language, language.partition("-")[0]):
        try:
            return str(babel.Locale.parse(candidate, sep="-"))
        except (babel.UnknownLocaleError, ValueError):
            continue
    return "en"

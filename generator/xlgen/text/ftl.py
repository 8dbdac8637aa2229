"""Parses Fluent files, and fills in their texts."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

import babel
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from xlgen import bundled
from xlgen.model import limits
from xlgen.model.problems import Problem, Refusal, place_in
from xlgen.text.paragraphs import BOLD

Node = TypeVar("Node", bound=ast.BaseNode)

# A star at the start or the end of a word. In Arabic, Thai or Chinese, that need not be beside a space.
_IN_WORD = r"\*|(?=[\0-\u058f\u1e00-\u2e7f])\w"
_STAR = re.compile(rf"(?<!{_IN_WORD})\*(?=\S|$)|(?<!\s)\*(?!{_IN_WORD})")


class TextEntry(NamedTuple):
    node: ast.Message | ast.Term
    source: str
    blame: Problem


Entries = dict[str, TextEntry]  # the key of a term starts with a hyphen


@lru_cache(maxsize=32)  # `fit`, `compare` and --watch load the same texts many times
def resource(source: str, *, with_spans: bool = False) -> ast.Resource:
    """Parse Fluent source, and replace the stars that mark bold type."""
    parsed = FluentParser(with_spans=with_spans).parse(source)
    for text in nodes_in(parsed, ast.TextElement):
        text.value = _STAR.sub(BOLD, text.value)
    return parsed


@cache
def built_in_source(language: str) -> str:
    """Return the built-in Fluent file of a language, or nothing for a language that is not built in."""
    path = bundled.SPECS / "text" / f"{language}.ftl"
    return path.read_text("utf-8") if path.is_file() else ""


def _chapters(language: str) -> list[str]:
    """Split a built-in file at its headings."""
    return [chapter for chapter in re.split(r"(?m)^(?=## )", built_in_source(language)) if chapter]


@cache
def built_in_texts(language: str) -> dict[str, ast.Message]:
    nodes = (node for chapter in _chapters(language) for node in resource(chapter).body)
    return {node.id.name: node for node in nodes if isinstance(node, ast.Message)}


def parse(source: str, name: str) -> Entries:
    """Return the entries of a user's file. Refuse broken and repeated entries, which Fluent would skip in silence."""

    def problem(index: int, cause: str = "", remedy: str = "") -> Problem:
        return Problem(cause, remedy, place=place_in(name, source, index))

    if len(re.findall(r"(?m)^\S|\{", source)) > limits.TEXT_ENTRIES:
        raise Refusal(problem(0, f"the file has more than the limit of {limits.TEXT_ENTRIES:,} texts and values"))
    try:
        body = resource(source, with_spans=True).body
    except (RecursionError, ValueError) as error:
        raise Refusal(problem(0, "a text has too many { inside each other")) from error
    entries: Entries = {}
    problems = []
    for node in body:
        start = _span(node).start
        if isinstance(node, ast.Junk):
            cause = node.annotations[0]
            remedy = _syntax_advice(node.content or "")
            problems.append(problem(_span(cause).start, f"this text is broken: {cause.message}", remedy))
        elif isinstance(node, ast.Message | ast.Term):
            key = f"-{node.id.name}" if isinstance(node, ast.Term) else node.id.name
            start = source.rindex(key, start, _span(node.id).end)  # the node's own span includes its comment
            if key in entries:
                problems.append(problem(start, f"the text {key} is given twice", "keep one"))
            entries[key] = TextEntry(node, source[start : _span(node).end], problem(start))
    if problems:
        raise Refusal(*problems)
    return entries


def _span(node: ast.SyntaxNode) -> ast.Span:
    return node.span or ast.Span(0, 0)


def _syntax_advice(broken: str) -> str:
    if re.match(r"\s+[*\[]", broken):
        return 'a continued line cannot start with * or [, so put {""} in front of it; a list item starts with -'
    return 'write key = text, and {"{"} for a brace'


class Formatter:
    """Fills in the texts of one language. What the user does not give is built in, or else in English."""

    def __init__(self, language: str, own: Entries) -> None:
        self._bundle = FluentBundle([locale_of(language)], use_isolating=False)
        self._bundle.add_resource(ast.Resource([entry.node for entry in own.values()]))
        self._unread = _chapters(language) or _chapters("en")
        if own:  # the user's texts may refer to any of ours
            self._read_chapters("")

    def _read_chapters(self, containing: str) -> None:
        """Parse only the chapters that a run needs, since each game and the browser have their own."""
        for chapter in [chapter for chapter in self._unread if containing in chapter]:
            self._unread.remove(chapter)
            self._bundle.add_resource(resource(chapter))

    def __call__(self, key: str, values: Mapping[str, object]) -> str:
        """Return the filled-in text, or raise ValueError with the cause."""
        if not self._bundle.has_message(key):
            self._read_chapters(f"\n{key} =")
        try:
            if not (pattern := self._bundle.get_message(key).value):
                raise ValueError("it is empty")
            text, errors = self._bundle.format_pattern(pattern, dict(values))
        except (RecursionError, TypeError, ArithmeticError, LookupError) as error:
            raise ValueError("it is too deeply nested, or misuses a function") from error
        if errors:
            raise ValueError(errors[0])
        return str(text)


@lru_cache(maxsize=16)  # Fluent compiles each text on its first use, and most specs have no texts of their own
def built_in_formatter(language: str) -> Formatter:
    return Formatter(language, {})


def nodes_in(root: ast.BaseNode, kind: type[Node]) -> Iterator[Node]:
    """Yield the nodes of one kind in a syntax tree, in the order of the source."""
    waiting: list[object] = [root]
    while waiting:
        part = waiting.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, ast.BaseNode):
            waiting += reversed(vars(part).values())
        elif isinstance(part, list):
            waiting += reversed(part)


def locale_of(language: str) -> str:
    """Return the locale for plurals and decimal marks. It is never the machine's own, which would change the output."""
    for candidate in (language, language.partition("-")[0]):
        try:
            return str(babel.Locale.parse(candidate, sep="-"))
        except (babel.UnknownLocaleError, ValueError):
            continue
    return "en"

"""One YAML file as mappings, lists and strings, with the place of every key.

Scalars stay strings until a field reads them, so YAML's own guesses (`no` as false, `010` as eight) never apply.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from xlgen.model import limits
from xlgen.model.problems import Place, Problem, Refusal, place_in
from xlgen.model.wording import CURLY_QUOTES, curly_quotes_advice

KeyPath = tuple[str, ...]

_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq"))}
_HASH = re.compile(r" #[^\s#]")
_HEX_COMMENT = re.compile(r"(?<=[:,\[-])[ \t]*(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))\b")
_TIGHT_COLON = re.compile(r"(?m)^ *\w+:(?=\S)")
_CURLY_VALUE = re.compile(rf"[:,\[-] *[{CURLY_QUOTES}]")
_NUMBERS = re.compile(r"\[[\d\s.,%a-z]*\]")
_WIDTH = 100  # characters; a longer mapping or list gets a line for each entry
_PLAIN = re.compile(r"(?:\w|-\w|\.+/)(?:[\w .%/'’()!–-]*[\w.%)!])?")  # needs no quotes, even between [ ] or { }


@dataclass(frozen=True)
class YamlFile:
    name: str
    data: dict[str, Any]
    places: dict[KeyPath, Place]
    cut_short: dict[KeyPath, str]  # values without quotes that end at something like #5, and what is left of them


def parse(text: str, name: str) -> YamlFile:
    """Raises a Refusal with the place and the likeliest cause."""
    try:
        return _Reader(text, name).document()
    except yaml.YAMLError as error:
        message, index = _diagnose(error, text)
        raise Refusal(Problem(message, place=place_in(name, text, index))) from error
    except (ValueError, OverflowError) as error:  # the scanner trusts \U escapes to name a character
        raise Refusal(Problem("a \\U escape names no character; use single quotes", place=Place(name))) from error


def _diagnose(error: yaml.YAMLError, text: str) -> tuple[str, int]:
    """The message, and where in the text it belongs."""
    index = _index(getattr(error, "problem_mark", None), text)
    in_brackets = "flow" in (getattr(error, "context", None) or "")
    start = index
    if in_brackets:  # the mistake may be as far back as the line that opens them
        context = _index(getattr(error, "context_mark", None), text)
        start = max(0, *(text.rfind(bracket, 0, context + 1) for bracket in "{["))
    line_start = text.rfind("\n", 0, start) + 1
    if in_brackets and (colour := _HEX_COMMENT.search(text, line_start, index)):
        return _hex_advice(colour[1]), colour.start(1)
    if tight := _TIGHT_COLON.search(text[: index + 80]):
        return "YAML needs a space after this colon; add one", tight.end() - 1
    if curly := _CURLY_VALUE.search(text, line_start, index):
        return f"this is not valid YAML: {curly_quotes_advice(curly[0][-1])}", curly.end() - 1
    return _explain(error, text[index : index + 1]), index


def _index(mark: Any, text: str) -> int:
    return min(int(mark.index), len(text)) if mark else 0


def _hex_advice(colour: str) -> str:
    return f'# starts a comment, so {colour} is not read; put the colour in quotes: "{colour}"'


def _explain(error: yaml.YAMLError, character: str) -> str:
    if character == "\t":
        return "YAML allows no tab here; indent with spaces"
    context = getattr(error, "context", None) or ""
    cause = getattr(error, "problem", None) or "unreadable"
    if "double-quoted" in context:
        advice = "close the quotes, and put text with a backslash in single quotes"
    elif "flow" in context:
        advice = "check the brackets and commas on this line and the one before"
    else:
        advice = "check the indentation, and put text with : # * or & in quotes"
    return f"this is not valid YAML: {cause}; {advice}"


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.text = re.sub(r"(?m)^([ \t\xa0]*+)([^\n]*)", _plain_spaces, text)
        self.name = name
        self.events: Iterator[Any] = yaml.parse(self.text, Loader=yaml.BaseLoader)
        self.places: dict[KeyPath, Place] = {}
        self.cut_short: dict[KeyPath, str] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliases = 0

    def document(self) -> YamlFile:
        roots = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (root := self.value(event, ())) is not None:
                roots.append(root)
                if len(roots) > 1:
                    self.refuse(event, (), "a second YAML document starts here; give it a file of its own")
                if not isinstance(root, dict):
                    self.refuse(event, (), "expected lines of `key: value`, such as `extends: shades`")
        return YamlFile(self.name, roots[0] if roots else {}, self.places, self.cut_short)

    def value(self, event: Any, path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, path)
        before = self.values
        self.count(event, path, 1)
        if event.tag not in _PLAIN_TAGS:
            self.refuse(event, path, f"the tag {event.tag} is not allowed; remove it, or quote the text")
        if len(path) > limits.NESTING:
            self.refuse(event, path[:1], f"this is nested deeper than the limit of {limits.NESTING} levels")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, path)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(path)
        else:
            value = self.items(event, path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def scalar(self, event: Any, path: KeyPath) -> str | None:
        text: str = event.value
        is_plain = event.style is None
        if is_plain and text.lower() in ("", "~", "null"):
            return None
        if is_plain and _HASH.match(self.text, event.end_mark.index):
            self.cut_short[path] = text
        if path[:1] == ("texts",) and (is_plain or event.style == ">"):
            return text.replace("\n", "\n\n")  # folding has made one line end of the empty line between paragraphs
        return text

    def alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            self.refuse(event, path, f"*{event.anchor} refers to no finished anchor; quote text that starts with *")
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            self.refuse(event, path, f"the file has more than the limit of {limits.ALIASES} aliases")
        value, size = self.anchors[event.anchor]
        if len(path) + _depth(value) > limits.NESTING:
            self.refuse(event, path[:1], f"this is nested deeper than the limit of {limits.NESTING} levels")
        self.count(event, path, size)
        return value

    def items(self, start: Any, path: KeyPath) -> list[Any]:
        numbers = _NUMBERS.match(self.text, start.start_mark.index)
        if numbers and re.search(r"\d,\d", numbers[0]) and re.search(r",\s", numbers[0]):
            advice = "write decimals with a point, and a space after each comma"
            self.refuse(start, path, f"in {numbers[0][:40]} a comma may be a decimal comma or a separator; {advice}")
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.places[(*path, str(len(items)))] = self.place(event)
            self.forbid_bare_colour(event, path)
            items.append(self.value(event, (*path, str(len(items)))))
        return items

    def mapping(self, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self.refuse(event, path, "expected a key here; put text with { } or [ ] in quotes")
            key = re.sub(r"^0+(?=\d+$)", "", event.value.strip().lower())
            here = (*path, key)
            if key in entries:
                first = self.places[here].line
                self.refuse(event, here, f"{'.'.join(here)} is given twice, first on line {first}; keep one")
            self.places[here] = self.place(event)
            content = next(self.events)
            self.forbid_bare_colour(content, here)
            entries[key] = self.value(content, here)
            if getattr(content, "value", None) == "" and entries[key] is None:
                self.empty(event, here)
        shared = entries.pop("<<", {})
        if not isinstance(shared, dict):
            self.refuse(event, path, "<< takes the alias of one mapping")
        return shared | entries

    def forbid_bare_colour(self, event: Any, path: KeyPath) -> None:
        """Without quotes, #0b5d3b is a comment, and the value is nothing."""
        is_nothing = isinstance(event, yaml.ScalarEvent) and not event.value and event.style is None
        if is_nothing and (colour := _HEX_COMMENT.match(self.text, getattr(event.start_mark, "index", 0))):
            self.refuse(event, path, _hex_advice(colour[1]))

    def empty(self, key: Any, path: KeyPath) -> NoReturn:
        """A key with nothing after it would quietly remove a setting, so that has to be spelled out."""
        index = getattr(key.start_mark, "index", 0)
        if re.fullmatch(r"\d,\d", self.text[max(0, index - 2) : index + 1]):
            message = f"between {{ }} a comma ends the value, so `{key.value}` became a key; write a decimal point"
        elif colour := _HEX_COMMENT.search(key.value):
            message = f'YAML needs a space after the colon, and the colour in quotes: "{colour[1]}"'
        elif key.value.endswith(tuple(CURLY_QUOTES)):
            message = f"between {{ }} a comma ends the value: {curly_quotes_advice(key.value[-1])}"
        elif re.match(r": +#\S", self.text[getattr(key.end_mark, "index", 0) :]):
            message = f"# starts a comment, so {'.'.join(path)} has no value; put text with # in quotes"
        else:
            message = f"{'.'.join(path)} has no value; give one after a colon and a space, or write null to remove it"
        self.refuse(key, path, message)

    def count(self, event: Any, path: KeyPath, values: int) -> None:
        self.values += values
        if self.values > limits.VALUES:
            self.refuse(event, path[:1], f"the file has more than the limit of {limits.VALUES:,} values")

    def place(self, event: Any) -> Place:
        return Place(self.name, event.start_mark.line + 1, event.start_mark.column + 1)

    def refuse(self, event: Any, path: KeyPath, message: str) -> NoReturn:
        raise Refusal(Problem(message, (".".join(path),) if path else (), self.place(event)))


def _plain_spaces(line: re.Match[str]) -> str:
    """The scanner refuses a tab after a colon, and the no-break spaces of a spec that was copied from a web page."""
    indent = line[1].replace("\xa0", " ")
    rest = re.sub("\t|(?<=[:,])\xa0|(?<=^-)\xa0", " ", line[2])
    if not rest or rest.startswith("#"):
        indent = indent.replace("\t", " ")
    return indent + rest


def _depth(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return 0
    return max((1 + _depth(item) for item in value), default=0)


def as_yaml(values: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for key, value in values.items() for line in _entry_lines(key, value, indent=""))


def in_one_line(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_quoted(key)}: {in_one_line(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_one_line, value)) + "]"
    return "null" if value is None else _quoted(value)


def _entry_lines(key: str, value: Any, indent: str) -> list[str]:
    head = f"{indent}{_quoted(key)}:"
    line = f"{head} {in_one_line(value)}"
    if isinstance(value, list) and len(line) > _WIDTH:
        return [head, *(f"{indent}  - {in_one_line(item)}" for item in value)]
    if isinstance(value, dict) and (len(line) > _WIDTH or any(isinstance(inner, dict) for inner in value.values())):
        return [head, *(line for name, inner in value.items() for line in _entry_lines(name, inner, f"{indent}  "))]
    return [line]


def _quoted(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() != "null":
        return text
    # The reader takes a no-break space after a comma or a colon for a slip, unless it is spelled out.
    return json.dumps(text, ensure_ascii=False).replace("\xa0", "\\u00a0")

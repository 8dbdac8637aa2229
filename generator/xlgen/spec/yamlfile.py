"""One YAML file as mappings, lists and strings, with the place of every key.

Scalars stay strings until a field reads them, so YAML's own guesses (`no` as false, `010` as eight) never apply.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from xlgen.model.problems import Place, Problem, Refusal
from xlgen.spec.files import place_in
from xlgen.support import limits

KeyPath = tuple[str, ...]

_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq"))}
_HASH = re.compile(r" #[^\s#]")
_NUMBERS = re.compile(r"\[[\d\s.,%a-z]*\]")


@dataclass(frozen=True)
class YamlFile:
    name: str
    data: dict[str, Any]
    places: dict[KeyPath, Place]
    cut_short: list[KeyPath]  # values without quotes that end at something like #5


def parse(text: str, name: str) -> YamlFile:
    try:
        return _Reader(text, name).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        index = min(mark.index, len(text)) if mark else 0
        if tight := re.search(r"(?m)^ *\w+:(?=\S)", text[: index + 80]):
            message = "YAML needs a space after this colon; add one"
            raise Refusal(Problem(message, place=place_in(name, text, tight.end() - 1))) from error
        raise Refusal(Problem(_explain(error, text[index : index + 1]), place=place_in(name, text, index))) from error
    except (ValueError, OverflowError) as error:  # the scanner trusts \U escapes to name a character
        raise Refusal(Problem("a \\U escape names no character; use single quotes", place=Place(name))) from error


def _explain(error: yaml.YAMLError, character: str) -> str:
    if character == "\t":
        return "YAML allows no tab here; indent with spaces"
    context, cause = getattr(error, "context", None) or "", getattr(error, "problem", None) or "unreadable"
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
        self.cut_short: list[KeyPath] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliases = 0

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
            value = None if event.style is None and event.value.lower() in ("", "~", "null") else event.value
            if value and event.style is None and _HASH.match(self.text, getattr(event.end_mark, "index", 0)):
                self.cut_short.append(path)
        else:
            value = self.mapping(path) if isinstance(event, yaml.MappingStartEvent) else self.items(event, path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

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
            entries[key] = self.value(content := next(self.events), here)
            if getattr(content, "value", None) == "" and entries[key] is None:
                self.empty(event, here)
        shared = entries.pop("<<", {})
        if not isinstance(shared, dict):
            self.refuse(event, path, "<< takes the alias of one mapping")
        return shared | entries

    def empty(self, key: Any, path: KeyPath) -> NoReturn:
        """A key with nothing after it would quietly remove a setting, so that has to be spelled out."""
        index = getattr(key.start_mark, "index", 0)
        if re.fullmatch(r"\d,\d", self.text[max(0, index - 2) : index + 1]):
            message = f"between {{ }} a comma ends the value, so `{key.value}` became a key; write a decimal point"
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
    indent, rest = line[1].replace("\xa0", " "), re.sub("\t|(?<=[:,])\xa0|(?<=^-)\xa0", " ", line[2])
    return (indent if rest[:1] not in "#" else indent.replace("\t", " ")) + rest


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return max((1 + _depth(item) for item in inner), default=0)

"""Reads a YAML file as mappings, lists and strings, with the place of every key, and writes such values back.

Scalars stay strings until a field reads them, so YAML's own guesses (`no` as false, `010` as eight) never apply.
"""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

import yaml

from xlgen.model import limits
from xlgen.model.problems import Place, Problem, Refusal, place_in
from xlgen.model.wording import CURLY_QUOTES, curly_quotes_advice

KeyPath = tuple[str, ...]

_PLAIN_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq")}
_NULLS = ("", "~", "null")
_TOO_DEEP = f"the values are nested deeper than the limit of {limits.NESTING} levels"
_HASH = re.compile(r" #[^\s#]")
_HEX_COMMENT = re.compile(r"(?<=[:,\[-])[ \t]*(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))\b")
_TIGHT_COLON = re.compile(r"(?m)^ *\w+:(?=\S)")
_CURLY_VALUE = re.compile(rf"[:,\[-] *[{CURLY_QUOTES}]")
_NUMBERS = re.compile(r"\[[\d\s.,%a-z]*\]")


@dataclass(frozen=True)
class YamlFile:
    name: str
    data: dict[str, Any]
    places: dict[KeyPath, Place]
    cut_short: dict[KeyPath, str]  # unquoted values that a comment such as #5 has cut short


@lru_cache(maxsize=32)  # every spec and variant extends the same built-in files
def parse(text: str, name: str) -> YamlFile:
    """Return the file's values, or raise a Refusal with the place and the likeliest cause of a mistake."""
    try:
        return _Reader(text, name).document()
    except yaml.YAMLError as error:
        cause, remedy, index = _diagnose(error, text)
        raise Refusal(Problem(cause, remedy, place=place_in(name, text, index))) from error
    except RecursionError as error:
        raise Refusal(Problem(_TOO_DEEP, place=Place(name))) from error
    except (ValueError, OverflowError) as error:  # the scanner trusts \U escapes to name a character
        raise Refusal(Problem("a \\U escape names no character", "use single quotes", place=Place(name))) from error


def _diagnose(error: yaml.YAMLError, text: str) -> tuple[str, str, int]:
    """Return the cause and the remedy of a syntax error, and the index at which the mistake probably is."""
    index = _index(getattr(error, "problem_mark", None), text)
    in_brackets = "flow" in (getattr(error, "context", None) or "")
    start = index
    if in_brackets:  # the mistake may be as far back as the line that opens them
        context = _index(getattr(error, "context_mark", None), text)
        start = max(0, *(text.rfind(bracket, 0, context + 1) for bracket in "{["))
    line_start = text.rfind("\n", 0, start) + 1
    if in_brackets and (colour := _HEX_COMMENT.search(text, line_start, index)):
        return *_unquoted_hex(colour[1]), colour.start(1)
    if tight := _TIGHT_COLON.search(text[: index + 80]):
        return "YAML needs a space after this colon", "add one", tight.end() - 1
    if curly := _CURLY_VALUE.search(text, line_start, index):
        return "this is not valid YAML", str(curly_quotes_advice(curly[0][-1])), curly.end() - 1
    return *_explain(error, text[index : index + 1]), index


def _index(mark: Any, text: str) -> int:
    return min(int(mark.index), len(text)) if mark else 0


def _unquoted_hex(colour: str) -> tuple[str, str]:
    return f"# starts a comment, so {colour} is not read", f'put the colour in quotes: "{colour}"'


def _explain(error: yaml.YAMLError, character: str) -> tuple[str, str]:
    if character == "\t":
        return "YAML allows no tab here", "indent with spaces"
    context = getattr(error, "context", None) or ""
    cause = getattr(error, "problem", None) or "unreadable"
    if "double-quoted" in context:
        advice = "close the quotes, and put text with a backslash in single quotes"
    elif "flow" in context:
        advice = "check the brackets and commas on this line and the one before"
    else:
        advice = "check the indentation, and put text with : # * or & in quotes"
    return f"this is not valid YAML: {cause}", advice


class _Loader(yaml.BaseLoader):
    """Lets a file define an anchor again, which YAML allows and PyYAML refuses. An alias means the latest one."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.definitions: Counter[str] = Counter()

    def get_token(self) -> yaml.Token | None:
        token = super().get_token()
        if isinstance(token, yaml.AnchorToken):
            self.definitions[token.value] += 1
        if isinstance(token, yaml.AnchorToken | yaml.AliasToken) and self.definitions[token.value] > 1:
            token.value += f" {self.definitions[token.value]}"  # no anchor in a file can have a space
        return token


class _Reader:
    """Converts YAML's node graph to plain values, and records the place of each key."""

    def __init__(self, text: str, name: str) -> None:
        self.text = re.sub(r"(?m)^([ \t\xa0]*+)([^\n]*)", _plain_spaces, text)
        self.name = name
        self.places: dict[KeyPath, Place] = {}
        self.cut_short: dict[KeyPath, str] = {}
        self.values = 0

    def document(self) -> YamlFile:
        roots = [root for root in yaml.compose_all(self.text, _Loader) if not _is_null(root)]
        if len(roots) > 1:
            self.refuse(roots[1], (), "a second YAML document starts here", "give it a file of its own")
        data = self.value(roots[0], ()) if roots else {}
        if not isinstance(data, dict):
            self.refuse(roots[0], (), "expected lines of `key: value`, such as `extends: shades`")
        return YamlFile(self.name, data, self.places, self.cut_short)

    def value(self, node: yaml.Node, path: KeyPath) -> Any:
        """Convert a node. An alias is converted wherever it is used, so the limits also stop a recursive one."""
        self.values += 1
        if self.values > limits.VALUES:
            self.refuse(node, path[:1], f"the file has more than the limit of {limits.VALUES:,} values")
        if len(path) > limits.NESTING:
            self.refuse(node, path[:1], _TOO_DEEP)
        if node.tag not in _PLAIN_TAGS:
            self.refuse(node, path, f"the tag {node.tag} is not allowed", "remove it, or quote the text")
        if isinstance(node, yaml.ScalarNode):
            return self.scalar(node, path)
        return self.mapping(node, path) if isinstance(node, yaml.MappingNode) else self.sequence(node, path)

    def scalar(self, node: yaml.ScalarNode, path: KeyPath) -> str | None:
        text: str = node.value
        is_plain = node.style is None
        if is_plain and not text and (colour := _HEX_COMMENT.match(self.text, node.start_mark.index)):
            self.refuse(node, path, *_unquoted_hex(colour[1]))
        if _is_null(node):
            return None
        if is_plain and _HASH.match(self.text, node.end_mark.index):
            self.cut_short[path] = text
        if path[:1] == ("texts",) and (is_plain or node.style == ">"):
            return text.replace("\n", "\n\n")  # YAML has folded the empty line between paragraphs into one line end
        return text

    def sequence(self, node: yaml.Node, path: KeyPath) -> list[Any]:
        numbers = _NUMBERS.match(self.text, node.start_mark.index)
        if numbers and re.search(r"\d,\d", numbers[0]) and re.search(r",\s", numbers[0]):
            advice = "write decimals with a point, and a space after each comma"
            self.refuse(node, path, f"in {numbers[0][:40]} a comma may be a decimal comma or a separator", advice)
        items = []
        for index, item in enumerate(node.value):
            here = (*path, str(index))
            self.places[here] = self.place(item)
            items.append(self.value(item, here))
        return items

    def mapping(self, node: yaml.Node, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key_node, content in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                self.refuse(key_node, path, "expected a key here", "put text with { } or [ ] in quotes")
            key = re.sub(r"^0+(?=\d+$)", "", key_node.value.strip().lower())
            here = (*path, key)
            if key in entries:
                first = self.places[here].line
                self.refuse(key_node, here, f"{'.'.join(here)} is given twice, first on line {first}", "keep one")
            self.places[here] = self.place(key_node)
            entries[key] = self.value(content, here)
            if content.value == "" and entries[key] is None:  # this would remove a setting by accident
                self.refuse(key_node, here, *self.why_no_value(key_node, ".".join(here)))
        merged = entries.pop("<<", {})
        if not isinstance(merged, dict):
            self.refuse(node, path, "<< takes the alias of one mapping")
        return merged | entries

    def why_no_value(self, key: yaml.ScalarNode, name: str) -> tuple[str, str]:
        index = key.start_mark.index
        if re.fullmatch(r"\d,\d", self.text[max(0, index - 2) : index + 1]):
            return f"between {{ }} a comma ends the value, so `{key.value}` became a key", "write a decimal point"
        if colour := _HEX_COMMENT.search(key.value):
            return "YAML needs a space after the colon", f'add one, and put the colour in quotes: "{colour[1]}"'
        if key.value.endswith(tuple(CURLY_QUOTES)):
            return "between { } a comma ends the value", str(curly_quotes_advice(key.value[-1]))
        if re.match(r": +#\S", self.text[key.end_mark.index :]):
            return f"# starts a comment, so {name} has no value", "put text with # in quotes"
        return f"{name} has no value", "give one after a colon and a space, or write null to remove it"

    def place(self, node: yaml.Node) -> Place:
        return Place(self.name, node.start_mark.line + 1, node.start_mark.column + 1)

    def refuse(self, node: yaml.Node, path: KeyPath, cause: str, remedy: str = "") -> NoReturn:
        raise Refusal(Problem(cause, remedy, (".".join(path),) if path else (), self.place(node)))


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.style is None and node.value.lower() in _NULLS


def _plain_spaces(line: re.Match[str]) -> str:
    """Replace what YAML would refuse: a tab after a colon, and the no-break spaces of text from a web page."""
    indent = line[1].replace("\xa0", " ")
    rest = re.sub("\t|(?<=[:,])\xa0|(?<=^-)\xa0", " ", line[2])
    if line[0].startswith("```"):  # a fence that was pasted from Markdown
        return ""
    if not rest or rest.startswith("#"):
        indent = indent.replace("\t", " ")
    return indent + rest


class _Dumper(yaml.SafeDumper):
    """Writes a string without quotes wherever our reader takes it back as it was."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]  # the reader guesses no types

    def represent_text(self, text: str) -> yaml.Node:
        is_misread = text.lower() in _NULLS or re.search("[\n\t\xa0,]", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, style='"' if is_misread else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("^null$"), ["n"])


def as_yaml(values: Mapping[str, Any], *, in_brackets: bool | None = None) -> str:
    """Return the values as YAML. By default, only the innermost mappings and lists are written in brackets."""
    text = yaml.dump(
        values, Dumper=_Dumper, default_flow_style=in_brackets, sort_keys=False, allow_unicode=True, width=sys.maxsize
    )
    return text.replace("\xa0", "\\_")  # the reader takes a no-break space for a mistake, unless it is spelled out


def in_one_line(value: Any) -> str:
    return as_yaml({"value": value}, in_brackets=True).removeprefix("{value: ").removesuffix("}\n")

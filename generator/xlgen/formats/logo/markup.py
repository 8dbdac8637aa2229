"""An SVG's elements, each with its line and with the styles that the file gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

MOST_BYTES = 2 * 1024 * 1024
MOST_ELEMENTS = 5_000
DEEPEST = 50
_MOST_SELECTORS = 1_000
_LONGEST_ENTITY = 200  # Illustrator names its namespaces by entities
_SVG = "http://www.w3.org/2000/svg"
_SELECTOR = re.compile(r"(\*|[a-zA-Z]*)((?:[.#][\w-]+)*)")


@dataclass(eq=False)
class Element:
    tag: str  # empty for one of another namespace, such as an editor's notes
    line: int
    values: dict[str, str]  # attributes, and over them the styles
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def everything(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.everything()

    def refuse(self, what: str, advice: str) -> NoReturn:
        raise ValueError(f"on line {self.line} it has {what}, which xlgen cannot draw; {advice}")


def parse(data: bytes) -> Element:
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is larger than the limit of {MOST_BYTES // 1024:,} KiB for an SVG")
    root = _Builder().build(data)
    if root.tag != "svg":
        raise ValueError("it is no SVG, PNG or JPEG")
    _apply_styles(root)
    return root


class _Builder:
    def __init__(self) -> None:
        self.open = [Element("", 0, {})]
        self.count = 0
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = lambda name: self.open.pop()
        self.parser.CharacterDataHandler = lambda text: self.open[-1].text.append(text)
        self.parser.EntityDeclHandler = self.entity
        self.parser.ProcessingInstructionHandler = self.instruction

    def build(self, data: bytes) -> Element:
        try:
            self.parser.Parse(data, True)
        except (expat.ExpatError, LookupError) as error:
            raise ValueError(f"it is damaged ({error})" if self.count else "it is no SVG, PNG or JPEG") from error
        return self.open[0].children[0]

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.count += 1
        if self.count > MOST_ELEMENTS or len(self.open) > DEEPEST:
            raise ValueError(f"it is above the limit of {MOST_ELEMENTS:,} elements, nested {DEEPEST} deep")
        namespace, _, tag = name.rpartition(" ")
        values = {key.removeprefix("http://www.w3.org/1999/xlink "): text.strip() for key, text in attributes.items()}
        element = Element(tag if namespace in ("", _SVG) else "", self.parser.CurrentLineNumber, values)
        self.open[-1].children.append(element)
        self.open.append(element)

    def entity(self, name: str, is_parameter: bool, value: str | None, *rest: object) -> None:
        if value is None or "&" in value or len(value) > _LONGEST_ENTITY:
            raise ValueError(f"its entity {name[:40]} refers to something else, and a logo must be whole in itself")

    def instruction(self, target: str, content: str) -> None:
        if target == "xml-stylesheet":
            raise ValueError("it takes its styles from another file, and a logo must be whole in itself")


def _apply_styles(root: Element) -> None:
    """Style sheets count for more than attributes, and an element's own style for more than both."""
    rules = [rule for sheet in root.everything() if sheet.tag == "style" for rule in _rules(sheet)]
    if len(rules) > _MOST_SELECTORS:
        raise ValueError(f"its styles have more than the limit of {_MOST_SELECTORS:,} selectors")
    rules.sort(key=lambda rule: _weight(rule[0]))
    for element in root.everything():
        names = {element.tag, f"#{element.values.get('id')}"}
        names.update(f".{name}" for name in element.values.get("class", "").split())
        for needed, declarations in rules:
            if needed <= names:
                element.values |= declarations
        element.values |= _declarations(element.values.get("style", ""))


def _rules(sheet: Element) -> Iterator[tuple[set[str], dict[str, str]]]:
    """For each selector, the tag, classes and id that it asks for."""
    source = re.sub(r"/\*.*?(\*/|$)", "", "".join(sheet.text), flags=re.DOTALL)
    if at_rule := re.search(r"@[\w-]+", source):
        sheet.refuse(f"the style rule {at_rule[0]}", "export it with plain styles")
    for rule in source.split("}")[:-1]:
        selectors, _, body = rule.partition("{")
        for selector in map(str.strip, selectors.split(",")):
            found = _SELECTOR.fullmatch(selector)
            if not found:
                sheet.refuse(f"the selector `{selector[:40]}`", "export it with styles as attributes")
            yield {found[1], *re.findall(r"[.#][\w-]+", found[2])} - {"", "*"}, _declarations(body)


def _weight(names: set[str]) -> tuple[int, int, int]:
    ids = sum(name.startswith("#") for name in names)
    classes = sum(name.startswith(".") for name in names)
    return ids, classes, len(names)


def _declarations(source: str) -> dict[str, str]:
    """Wide-gamut colours are passed over: programs write an sRGB one before them, for readers such as ours."""
    pairs = (entry.partition(":") for entry in source.split(";") if "color(display-p3" not in entry)
    return {name.strip().lower(): value.replace("!important", "").strip() for name, _, value in pairs if value}

"""Checks an SVG logo and renders it with resvg.

resvg drops text that it has no font for, opens the files that an SVG links to, and knows only a little CSS. So we apply
the styles ourselves, and refuse text and links, before resvg sees the file.
"""

import io
import math
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NoReturn
from urllib.parse import unquote, unquote_to_bytes

import cssselect2
import tinycss2
from lxml import etree
from PIL import Image

from xlgen.draw.shapes import Box, Size
from xlgen.model.problems import BadValue

Element = Any  # of lxml

_MAX_BYTES = 8 * 1024 * 1024
_MAX_DEPTH = 100
_MAX_VARIABLE_DEPTH = 4
_LIMITS = {
    "elements": 20_000,
    "style rules": 5_000,
    "coordinates": 500_000,
    "filter steps": 200,
    "embedded pixels": 40_000_000,
}
_SIDE = 1000  # the longer side of every drawing, once we have scaled it

_FINEST = 2400  # pixels
_FINEST_FILTERED = 900
_FILTER_BUDGET = 12  # so many filters over the whole drawing take about three seconds at that size

# resvg cannot be interrupted, so it runs in a process of its own.
_RENDERER = """
import sys, resvg_py
svg = sys.stdin.buffer.read().decode()
sys.stdout.buffer.write(resvg_py.svg_to_bytes(svg_string=svg, dpi=96, skip_system_fonts=True))
"""

_SVG = "http://www.w3.org/2000/svg"
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_DRAWN_ONLY_BY_REFERENCE = {
    "defs",
    "symbol",
    "clipPath",
    "mask",
    "pattern",
    "marker",
    "filter",
    "linearGradient",
    "radialGradient",
}
_NEVER_DRAWN = {"", "metadata", "title", "desc", "script"}
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_URL = re.compile(r"""url\(\s*["']?([^"')]*)""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_COLOUR_FUNCTION = re.compile(r"\b(?:rgba?|hsla?|hwb|(?:ok)?lab|(?:ok)?lch|color)\([^()]*\)", re.IGNORECASE)
_TRANSFORM = re.compile(r"\b(?:rotate|translate|skew[XY])\([^()]*\)")
_LARGE_LIGHT_SCREEN = re.compile(
    r"(?:only|all|screen|and|\(prefers-color-scheme:light\)|\(min-(?:width|height):\w+\))*"
)


class SvgLogo:
    """An SVG that is safe to render. Raises ValueError, with the reason, for any other file."""

    def __init__(self, data: bytes) -> None:
        if len(data) > _MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {_MAX_BYTES >> 20} MiB for an SVG")
        checker = _Checker()
        root = checker.checked_tree(data, depth=0)
        self.width, self.height = _set_size(root)
        self._url = _data_url("image/svg+xml", etree.tostring(root))
        self._filtered = sum(_filter_area(element, root) for element in checker.filters)

    @property
    def finest(self) -> int:
        """Return the pixels along the longer side at which the logo takes no more than a few seconds to render."""
        if not self._filtered:
            return _FINEST
        return round(_FINEST_FILTERED / math.sqrt(max(1, self._filtered / _FILTER_BUDGET)))

    def render(self, area: Box, size: tuple[int, int], *, seconds: float) -> Image.Image:
        """Draw an area of the logo as an RGBA image of this size."""
        # resvg cuts a filter off at some distance from the picture, and then misplaces it. A margin avoids that.
        across, down = (side // 2 for side in size) if self._filtered else (0, 0)
        frame = (
            f'<svg xmlns="{_SVG}" width="{size[0] + 2 * across}" height="{size[1] + 2 * down}"><g transform="'
            f"translate({across} {down}) scale({size[0] / area.width} {size[1] / area.height}) "
            f'translate({-area.x} {-area.y})"><image width="{self.width}" height="{self.height}" href="{self._url}"/>'
            "</g></svg>"
        )
        command = [sys.executable, "-P", "-c", _RENDERER]
        try:
            done = subprocess.run(command, input=frame.encode(), capture_output=True, timeout=seconds, check=True)
        except subprocess.SubprocessError as error:
            raise BadValue("it takes too much time or memory to draw", "export it as a PNG") from error
        return (
            Image.open(io.BytesIO(done.stdout)).convert("RGBA").crop((across, down, across + size[0], down + size[1]))
        )


def _filter_area(element: Element, root: Element) -> float:
    """Estimate the area that a filter works on, as a multiple of the whole drawing."""
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    width, height = (_length(element.get(side, "")) for side in ("width", "height"))
    if element.get("filterUnits") != "userSpaceOnUse" or len(view) != 4 or not width * height:
        return 1
    return width * height / (view[2] * view[3])


class _Checker:
    """Visits whatever is drawn, once for each copy of it, and counts it against the limits."""

    def __init__(self) -> None:
        self.totals = dict.fromkeys(_LIMITS, 0)
        self.filters: list[Element] = []  # each as often as it is applied
        self.embedded: dict[Element, str] = {}  # the checked data URL of each image

    def checked_tree(self, data: bytes, depth: int) -> Element:
        """Return the SVG with its styles applied, and with no link that resvg could follow to a file."""
        root = _parse(data)
        elements = list(root.iter())
        # These two come first, because applying the styles takes a while.
        _require_within("elements", len(elements))
        _require_within("coordinates", sum(map(_coordinates, elements)))
        _apply_styles(root)
        by_id = {f"#{element.get('id')}": element for element in reversed(elements) if element.get("id")}
        self.visit(root, by_id, copies=1, depth=depth)
        for element in elements:
            for key in _HREFS:
                if _tag(element) == "image" or element.get(key) not in by_id:
                    element.attrib.pop(key, None)
            if embedded := self.embedded.get(element):
                element.set("href", embedded)
        return root

    def count(self, kind: str, amount: int) -> None:
        self.totals[kind] += amount
        _require_within(kind, self.totals[kind])

    def visit(self, element: Element, by_id: dict[str, Element], *, copies: int, depth: int) -> None:
        tag = _tag(element)
        if (
            tag in _NEVER_DRAWN
            or element.get("display") == "none"
            or re.fullmatch("[0.]+%?", element.get("opacity", "1"))
        ):
            return
        if depth > _MAX_DEPTH:
            raise ValueError(f"it refers to itself, or is nested deeper than the limit of {_MAX_DEPTH} levels")
        _require_drawable(element)
        self.count("elements", copies)
        self.count("coordinates", copies * _coordinates(element))
        self.count("filter steps", copies if tag.startswith("fe") else 0)
        if tag == "filter":
            self.filters += [element] * copies

        for attribute, link in _links(element):
            if link in by_id:
                is_repeated = attribute in ("marker", "marker-mid")  # at each point of a path
                repeats = sum(map(_coordinates, element.iter())) // 2 if is_repeated else 1
                self.visit(by_id[link], by_id, copies=copies * max(1, repeats), depth=depth + 1)
            elif link.startswith("data:") and tag in ("image", "feImage"):
                self.embedded[element] = self.checked_image(element, link, depth + 1)
            elif link and not link.startswith("#"):
                _refuse(element, f"a link to the file `{link[:60]}`", "embed that file in the SVG")

        children = [child for child in element if _tag(child) not in _DRAWN_ONLY_BY_REFERENCE]
        if tag == "switch":  # Illustrator puts its own data first, behind a condition that no browser meets
            children = [child for child in children if "requiredExtensions" not in child.attrib][:1]
        for child in children:
            self.visit(child, by_id, copies=copies, depth=depth + 1)

    def checked_image(self, element: Element, url: str, depth: int) -> str:
        """Check an embedded image, and return it as a well-formed data URL."""
        header, _, payload = url.partition(",")
        try:
            data = b64decode(unquote(payload) + "==") if header.endswith("base64") else unquote_to_bytes(payload)
        except ValueError:
            _refuse(element, "an embedded image that is damaged", "export the logo again")
        if "svg" in header:
            return _data_url("image/svg+xml", etree.tostring(self.checked_tree(data, depth)))
        try:
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
            self.count("embedded pixels", image.width * image.height)
            image.load()
        except (OSError, SyntaxError, Image.DecompressionBombError):
            _refuse(element, "an embedded image that is damaged or too large", "embed a smaller PNG or JPEG")
        return _data_url(Image.MIME[image.format or ""], data)


def _parse(data: bytes) -> Element:
    # Illustrator names its namespaces by internal entities.
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        is_svg = b"<svg" in data
        raise ValueError(f"it is damaged ({error.msg})" if is_svg else "it is not an SVG, PNG or JPEG") from error
    if _tag(root) != "svg":
        raise ValueError("it is not an SVG, PNG or JPEG")
    if root.xpath("/processing-instruction('xml-stylesheet')"):
        raise BadValue("it links to a style sheet in another file", "embed the styles in the SVG")
    etree.strip_tags(root, etree.ProcessingInstruction)
    return root


def _tag(element: Element) -> str:
    """Return the name of an SVG element, or "" for an element of another namespace, such as an editor's notes."""
    namespace, _, name = str(element.tag).rpartition("}")
    return name if namespace in ("", "{" + _SVG) else ""


def _coordinates(element: Element) -> int:
    return len(_NUMBER.findall(element.get("d") or element.get("points") or ""))


def _links(element: Element) -> Iterator[tuple[str, str]]:
    """Yield each attribute that refers to something to draw, with its target."""
    for attribute, value in element.items():
        if attribute in _HREFS and _tag(element) != "a":
            yield attribute, value.strip()
        elif re.fullmatch("fill|stroke|clip-path|mask|filter|marker.*", attribute):
            yield from ((attribute, link.strip()) for link in _URL.findall(value))


def _require_within(kind: str, count: int) -> None:
    if count > _LIMITS[kind]:
        raise ValueError(f"it has more than the limit of {_LIMITS[kind]:,} {kind}, counting every copy")


def _require_drawable(element: Element) -> None:
    """Refuse what resvg would leave out or draw differently from a browser."""
    tag = _tag(element)
    if tag == "foreignObject" or (tag == "text" and "".join(element.itertext()).strip()):
        _refuse(element, "live text", "convert the text to outlines")
    if element.get("vector-effect") == "non-scaling-stroke":
        strokes = element.xpath("ancestor-or-self::*/@stroke")
        if strokes and strokes[-1] != "none":
            _refuse(element, "a stroke that does not scale with the logo", "convert the stroke to outlines")
    if element.get("transform-box", "view-box") != "view-box" and element.get("transform-origin"):
        _refuse(element, "a `transform-box`", "apply the transform in your drawing program")


def _refuse(element: Element, what: str, advice: str) -> NoReturn:
    raise BadValue(f"on line {element.sourceline} it has {what}", advice)


def _set_size(root: Element) -> Size:
    """Scale the drawing so that its longer side is _SIDE, and return its size."""
    width, height = (_length(root.get(side, "")) for side in ("width", "height"))
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    has_view = len(view) == 4 and min(view[2:]) > 0
    if min(width, height) <= 0:
        if not has_view:
            return _SIDE, _SIDE  # resvg then takes the size from the content
        width, height = view[2:]
    if not has_view:
        root.set("viewBox", f"0 0 {width} {height}")
    scale = _SIDE / max(width, height)
    root.set("width", str(scale * width))
    root.set("height", str(scale * height))
    return scale * width, scale * height


def _length(text: str) -> float:
    """Convert a length to pixels. Return 0 if it is missing or relative."""
    number = _NUMBER.match(text.strip())
    return float(number[0]) * _PIXELS_PER_UNIT.get(text.strip()[number.end() :], 0) if number else 0


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _apply_styles(root: Element) -> None:
    """Run the CSS cascade, and write its result into the attributes of each element."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("{*}style"):
        source = "".join(sheet.itertext())
        _require_within("style rules", source.count("{"))
        for rule in _style_rules(source, sheet):
            declarations = _declarations(tinycss2.serialize(rule.content))
            with suppress(cssselect2.SelectorError):  # a browser skips such a rule too
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)

    variables: dict[Element, dict[str, str]] = {None: {}}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        declarations = [pair for _, _, pseudo, matched in matcher.match(wrapper) if not pseudo for pair in matched]
        declarations += _declarations(element.get("style", ""))
        declarations.sort(key=lambda pair: "!important" in pair[1])
        styles = {name: value.replace("!important", "").strip() for name, value in declarations}
        own_variables = {name: value for name, value in styles.items() if name.startswith("--")}
        variables[element] = variables[element.getparent()] | own_variables
        styles = {name.lower(): value for name, value in styles.items() if re.fullmatch("[A-Za-z][A-Za-z-]*", name)}
        # resvg reads some properties only from attributes, and others only from `style`.
        element.attrib.update(styles)
        element.set("style", ";".join(f"{name}:{value}" for name, value in styles.items()))
        for name, value in element.items():
            if "(" in value and name not in _HREFS:
                element.set(name, _in_plain_svg(value, variables[element]))
    etree.strip_elements(root, "{*}style")


def _style_rules(source: Any, sheet: Element) -> Iterator[Any]:
    """Yield the rules that apply on a large screen in the light colour scheme."""
    for rule in tinycss2.parse_stylesheet(source):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
            _refuse(sheet, "an @import of another file", "remove it, or embed those styles in the SVG")
        elif rule.type == "at-rule" and rule.content:
            queries = "".join(tinycss2.serialize(rule.prelude).lower().split()).split(",")
            is_matched = rule.lower_at_keyword == "media" and any(map(_LARGE_LIGHT_SCREEN.fullmatch, queries))
            if is_matched or rule.lower_at_keyword in ("supports", "layer"):
                yield from _style_rules(rule.content, sheet)


def _declarations(source: str) -> list[tuple[str, str]]:
    entries = (entry.partition(":") for entry in re.sub(r"(?s)/\*.*?(\*/|$)", "", source).split(";"))
    return [(name.strip(), value) for name, _, value in entries if value.strip()]


def _in_plain_svg(value: str, variables: dict[str, str]) -> str:
    """Replace the CSS that resvg lacks: variables, the newer colour functions, and units in transforms."""
    for _ in range(_MAX_VARIABLE_DEPTH):
        value = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or "").strip(), value, count=20)
    value = _COLOUR_FUNCTION.sub(lambda found: _as_hex(found[0]), value)
    return _TRANSFORM.sub(lambda found: re.sub("deg|px", "", found[0]), value)


def _as_hex(colour: str) -> str:
    from coloraide import Color

    try:
        return Color(colour).convert("srgb").to_string(hex=True, fit="clip")
    except ValueError:
        return colour

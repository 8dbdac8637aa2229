"""Templates and embedded fonts for our web pages, which need no other file."""

import base64
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import uharfbuzz as hb

from xlgen.draw.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Typeface

if TYPE_CHECKING:
    from jinja2 import Template

_LINING_FIGURES = '* { font-feature-settings: "lnum" !important; }\n'  # the shorthand `font` would reset this
_LICENCE_NAMES = 13, 14  # the licence and its address, which the Open Font License wants with every copy
_LARGEST_FONT = 60_000  # in bytes; a larger font is left out, and the browser uses one of its own


@cache
def template(path: Path) -> "Template":
    """Load a template. Every value is escaped unless the template marks it as safe."""
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment.from_string(path.read_text("utf-8"))


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def font_rules(regular: Typeface, bold: Typeface, characters: Iterable[str]) -> str:
    """Return the CSS that defines the font family `Game`, with just these characters."""
    codes = frozenset(map(ord, characters))
    rules = [_LINING_FIGURES]
    for face, weight in ((regular, REGULAR_WEIGHT), (bold, BOLD_WEIGHT)):
        data = _subset(face, codes)
        if 0 < len(data) <= _LARGEST_FONT:
            source = data_url("font/ttf", data)
            rules.append(f"@font-face {{ font-family: Game; font-weight: {weight}; src: url({source}); }}\n")
    return "".join(rules)


def _subset(face: Typeface, codes: frozenset[int]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(codes)
    wanted.layout_feature_tag_set.add(int.from_bytes(b"lnum"))
    wanted.name_id_set.update(_LICENCE_NAMES)
    wanted.flags = hb.SubsetFlags.NO_HINTING
    try:
        return bytes(hb.subset(face.face, wanted).blob.data)
    except RuntimeError:
        return b""

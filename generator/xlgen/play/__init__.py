"""Makes play.html: a spec as a game in the browser, in one file that needs no network."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.shapes import Box
from xlgen.draw.theme import Theme
from xlgen.formats.html import font_rules, template
from xlgen.formats.html.drawing import Drawing, SvgWriter
from xlgen.games.game import AnyGame
from xlgen.games.playable import Playable, RuleBlock
from xlgen.games.resources import Resources
from xlgen.model.digest import digest
from xlgen.model.proofs import AnyProof
from xlgen.text import Texts
from xlgen.text.ftl import built_in_texts
from xlgen.text.paragraphs import on_one_line, paragraphs

_HERE = Path(__file__).parent
_SCRIPTS = ("dom.js", "storage.js", "words.js", "input.js", "page.js")
_COLOURS = ("ground", "on_ground", "band", "dark", "soft", "pale", "accent", "on_accent", "good", "bad")
_LARGEST_LOGO = 150_000  # characters
_SCRIPT_CHARACTERS = "0123456789QWERTYCMK%+→!?,.()"  # what the scripts show that may be in no text

# The page fills these variables in as it runs. words.js finds them by the marks around their names.
_PAGE_VARIABLES = ("number", "count", "hands", "share", "name", "names", "ink", "blacks", "whites")
_PLACEHOLDERS = {name: f"\x03{name}\x03" for name in _PAGE_VARIABLES}


def play_page(game: AnyGame, design: Any, proof: AnyProof, resources: Resources) -> str:
    """Return the HTML of the page, with its styles, fonts, pictures and scripts inline."""
    theme = resources.theme
    svg_writer = SvgWriter(resources.profile)
    playable = game.playable(design, proof, resources, svg_writer)
    languages = [_language(playable, proof.game, text, resources) for text in resources.texts.values()]
    logo = _logo(theme, svg_writer)
    data = {
        "id": digest(resources.title, json.dumps(playable.data))[:16],  # keeps other specs' stored games apart
        "languages": languages,
        "pictures": playable.pictures,
        "logoLeftOut": theme.logo is not None and logo is None,
        "game": playable.data,
    }
    characters = _SCRIPT_CHARACTERS + json.dumps(languages, ensure_ascii=False)
    return template(_HERE / "page.html").render(
        language=languages[0]["code"],
        title=languages[0]["title"],
        styles=[
            font_rules(theme.type.regular[0], theme.type.bold[0], characters),
            _colour_rules(theme, svg_writer),
            *(path.read_text("utf-8") for path in (_HERE / "page.css", playable.style)),
        ],
        logo=logo,
        definitions=svg_writer.definitions,
        data=_script_json(data),
        scripts=[_script(path) for path in (*(_HERE / name for name in _SCRIPTS), *playable.scripts)],
    )


def _language(playable: Playable, game: str, text: Texts, resources: Resources) -> dict[str, Any]:
    """Return everything that the page says in one language."""
    keys = [key for key in built_in_texts("en") if key.startswith(("common-play-", f"{game}-play-"))]
    words = {key.partition("-play-")[2]: text(key, **_PLACEHOLDERS) for key in keys}
    every_word: Mapping[str, str] = {**words, "goal": text(f"{game}-goal"), **playable.words(text)}
    sections = [("", [RuleBlock(text(f"{game}-goal"))]), *playable.rules(text)]
    return {
        "code": text.language,
        "name": _language_name(text.language),
        "title": str(resources.titles[text.language]),
        "imprint": resources.imprints.get(text.language, ""),
        "words": {key: on_one_line(phrase) for key, phrase in every_word.items()},
        "rules": [{"heading": heading, "blocks": list(map(_block_data, blocks))} for heading, blocks in sections],
    }


def _language_name(language: str) -> str:
    """Return the language's name in that language."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(language, sep="-").display_name or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[0].upper() + name[1:]


def _block_data(block: RuleBlock) -> dict[str, object]:
    return {
        "paragraphs": [{"marker": part.marker, "text": part.text} for part in paragraphs(block.text)],
        "number": block.number,
        "icon": block.icon,
        "figures": block.figures,
        "table": [list(map(str, row)) for row in block.table],
    }


def _logo(theme: Theme, svg_writer: SvgWriter) -> Drawing | None:
    """Draw the brand's logo, unless it would make the page too large."""
    if theme.logo is None:
        return None
    plate = Box(0, 0, *logo_size(theme.logo, width=100, height=100))
    drawing = svg_writer.draw(plate, place_logo(theme.logo, plate))
    return drawing if len(drawing["markup"]) <= _LARGEST_LOGO else None


def _colour_rules(theme: Theme, svg_writer: SvgWriter) -> str:
    settings = (f"--{name.replace('_', '-')}: {svg_writer.colour(getattr(theme, name))};" for name in _COLOURS)
    return f":root {{ {' '.join(settings)} }}\n"


def _script_json(data: object) -> str:
    """Return JSON that cannot end its script element. Jinja's tojson escapes more, which nearly doubles the SVG."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _script(path: Path) -> str:
    """Return a script's source without its JSDoc comments."""
    return re.sub(r"(?s)/\*\*.*?\*/\n?", "", path.read_text("utf-8"))

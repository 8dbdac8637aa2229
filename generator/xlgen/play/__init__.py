"""play.html: a spec as a game in the browser, in one file that asks for nothing."""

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
from xlgen.model.proofs import Proof
from xlgen.text import Texts
from xlgen.text.paragraphs import on_one_line, paragraphs
from xlgen.text.sources import text_keys

_HERE = Path(__file__).parent
_SCRIPTS = ("dom.js", "data.js", "words.js", "page.js")
_COLOURS = ("ground", "on_ground", "band", "dark", "soft", "pale", "accent", "on_accent", "good", "bad")
_LARGEST_LOGO = 150_000  # characters
_ALWAYS_NEEDED = "0123456789%+–!?,.()"

# The page fills these in as it runs; words.js knows them by the marks around their names.
_LATER = {name: f"\x03{name}\x03" for name in ("number", "count", "hands", "share", "name", "ink", "blacks", "whites")}


def play_page(rules: AnyGame, design: Any, proof: Proof, resources: Resources) -> str:
    theme = resources.theme
    svg_writer = SvgWriter(resources.profile)
    game = rules.playable(design, proof, resources, svg_writer)
    languages = [_language(game, proof.game, text, resources) for text in resources.texts.values()]
    logo = _logo(theme, svg_writer)
    data = {
        "id": digest(resources.title, json.dumps(game.data))[:16],  # a game that is stored belongs to this very spec
        "languages": languages,
        "logoLeftOut": theme.logo is not None and logo is None,
        "game": game.data,
    }
    characters = _ALWAYS_NEEDED + json.dumps(languages, ensure_ascii=False)
    return template(_HERE / "page.html").render(
        language=languages[0]["code"],
        title=languages[0]["title"],
        styles=[
            font_rules(theme.type.regular[0], theme.type.bold[0], characters),
            _colours(theme, svg_writer),
            *(path.read_text("utf-8") for path in (_HERE / "page.css", game.style)),
        ],
        logo=logo,
        definitions=svg_writer.definitions,
        data=data,
        scripts=[_script(path) for path in (*(_HERE / name for name in _SCRIPTS), *game.scripts)],
    )


def _language(game: Playable, name: str, text: Texts, resources: Resources) -> dict[str, Any]:
    keys = [key for key in text_keys() if key.startswith(("common-play-", f"{name}-play-"))]
    words = {key.partition("-play-")[2]: text(key, **_LATER) for key in keys}
    every_word: Mapping[str, str] = {**words, "goal": text(f"{name}-goal"), **game.words(text)}
    sections = [("", [RuleBlock(text(f"{name}-goal"))]), *game.rules(text)]
    return {
        "code": text.language,
        "name": _name_of(text.language),
        "title": str(resources.titles[text.language]),
        "imprint": resources.imprints.get(text.language, ""),
        "words": {key: on_one_line(phrase) for key, phrase in every_word.items()},
        "rules": [{"heading": heading, "blocks": list(map(_block, blocks))} for heading, blocks in sections],
    }


def _name_of(language: str) -> str:
    """As its speakers call it."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(language, sep="-").display_name or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[0].upper() + name[1:]


def _block(block: RuleBlock) -> dict[str, object]:
    return {
        "paragraphs": [{"marker": part.marker, "text": part.text} for part in paragraphs(block.text)],
        "step": block.is_step,
        "picture": block.picture,
        "table": [list(map(str, row)) for row in block.table],
    }


def _logo(theme: Theme, svg_writer: SvgWriter) -> Drawing | None:
    if theme.logo is None:
        return None
    plate = Box(0, 0, *logo_size(theme.logo, width=100, height=100))
    drawing = svg_writer.draw(plate, place_logo(theme.logo, plate))
    return drawing if len(drawing["markup"]) <= _LARGEST_LOGO else None


def _colours(theme: Theme, svg_writer: SvgWriter) -> str:
    settings = (f"--{name.replace('_', '-')}: {svg_writer.colour(getattr(theme, name))};" for name in _COLOURS)
    return f":root {{ {' '.join(settings)} }}\n"


def _script(path: Path) -> str:
    """Without the comments that hold its types."""
    return re.sub(r"(?ms)^ */\*\*.*?\*/\n", "", path.read_text("utf-8"))

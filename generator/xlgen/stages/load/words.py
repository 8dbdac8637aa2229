"""The spec's fonts and texts."""

from collections.abc import Mapping

from xlgen.draw.fonts import load_font, source_sans
from xlgen.draw.typesetter import Typesetter
from xlgen.stages.load.opener import Opener
from xlgen.text import Texts
from xlgen.text.sources import gather


def typesetter(opener: Opener) -> Typesetter:
    regular, bold = source_sans()
    if font := opener.spec.font:
        regular = opener.open("font.regular", font.regular, load_font, "a .ttf font") or regular
        bold = opener.open("font.bold", font.bold, load_font, "a .ttf font") or regular
    return Typesetter(regular, bold)


def language_texts(opener: Opener, language: str, values: Mapping[str, object]) -> Texts:
    with opener.noting():
        inline = opener.spec.texts.get(language, {})
        sources = gather(language, opener.spec.game.lower(), inline, opener.layers, opener.files)
        opener.problems.extend(map(opener.layers.locate, sources.warnings))
        return Texts(language, sources.built_in, sources.own, values)
    return Texts(language, "", {}, values)

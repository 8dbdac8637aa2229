"""The spec's fonts and texts."""

from collections.abc import Mapping, Sequence

from xlgen.draw import fonts
from xlgen.draw.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Font, Typeface, Weights
from xlgen.draw.typesetter import Typesetter
from xlgen.stages.load.opener import Opener
from xlgen.text import Texts
from xlgen.text.sources import gather, slips_in


def typesetter(opener: Opener) -> Typesetter:
    """In the spec's own fonts, where it has any."""
    regular, bold = fonts.source_sans()
    if font := opener.spec.font:
        if own := _open(opener, "font.regular", font.regular):
            regular = (own.regular,)
            bold = (own.bold,)
        if own := _open(opener, "font.bold", font.bold):
            bold = (own.bold,)
        opened = (_open(opener, f"font.fallback.{index}", name) for index, name in enumerate(font.fallback))
        fallbacks = [weights for weights in opened if weights]
        regular += _best_first([weights.regular for weights in fallbacks], REGULAR_WEIGHT)
        bold += _best_first([weights.bold for weights in fallbacks], BOLD_WEIGHT)
        signs = fonts.built_in_signs()
        regular += (signs.regular,)
        bold += (signs.bold,)
    return Typesetter(regular, bold, language=opener.spec.languages[0])


def language_texts(opener: Opener, language: str, values: Mapping[str, object]) -> Texts:
    """`values` are those that every text may use."""
    with opener.noting():
        inline = opener.spec.texts.get(language, {})
        sources = gather(language, opener.spec.game.lower(), inline, opener.layers, opener.files)
        opener.problems.extend(map(opener.layers.locate, sources.warnings + slips_in(sources.own, values)))
        return Texts(language, sources.built_in, sources.own, values)
    return Texts(language, "", {}, values)


def _open(opener: Opener, key: str, name: str | None) -> Weights | None:
    return opener.open(key, name, fonts.load_font, "a .ttf, .otf or .ttc font")


def _best_first(faces: Sequence[Typeface], weight: int) -> Font:
    """In the order of the list, but of two weights of one family, the nearer one first."""
    ordered = []
    for face in faces:
        ordered += [fonts.nearest([other for other in faces if other.family == face.family], weight), face]
    return tuple(dict.fromkeys(ordered))

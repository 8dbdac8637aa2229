"""The spec's brand: its colours, logo and imprint."""

from dataclasses import replace
from functools import partial

from xlgen.colour.profile import Profile
from xlgen.colour.separate import inks_of
from xlgen.draw.brand import branded
from xlgen.draw.shapes import PAPER
from xlgen.draw.theme import Theme
from xlgen.formats.logo import read_logo
from xlgen.model.problems import Problem
from xlgen.stages.load.opener import Opener
from xlgen.text import Phrase


def branded_theme(opener: Opener, family: Theme, profile: Profile) -> Theme:
    """The family's look in the brand's colours, with its logo."""
    brand = opener.spec.brand
    theme = family
    if brand.colour or brand.accent:
        with opener.noting():
            colour = inks_of(brand.colour, profile) if brand.colour else None
            accent = inks_of(brand.accent, profile) if brand.accent else None
            theme = branded(family, profile, colour=colour, accent=accent)
    plates = PAPER, theme.dark, theme.wash, theme.mid
    read = partial(read_logo, profile=profile, plates=plates)
    return replace(theme, logo=opener.open("brand.logo", brand.logo, read, "a plain SVG, a PNG or a JPEG"))


def imprints(opener: Opener) -> dict[str, Phrase]:
    """By language; none without an imprint."""
    given = opener.spec.brand.imprint
    if not given:
        return {}
    found = {}
    for language in opener.spec.languages:
        if imprint := given.get(language) or given.get(""):
            found[language] = Phrase.of(imprint, f"brand.imprint.{language}", "brand.imprint")
        else:
            message = f"the imprint is missing in the language {language}; add it, or give one text for all languages"
            opener.problems.append(opener.layers.locate(Problem(message, ("brand.imprint", "languages"))))
    return found

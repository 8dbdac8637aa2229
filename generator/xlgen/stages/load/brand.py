"""The spec's brand: its colours, logo and imprint."""

from xlgen.colour.profile import Profile
from xlgen.draw.theme import Theme
from xlgen.model.problems import Problem
from xlgen.stages.load.opener import Opener
from xlgen.text import Phrase


def branded_theme(opener: Opener, family: Theme, profile: Profile) -> Theme:
    return family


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

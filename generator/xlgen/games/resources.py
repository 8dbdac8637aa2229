"""The theme, profile, texts and files that a game works with, and how they are opened from its spec."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from xlgen.colour.profile import Profile, fogra39
from xlgen.colour.separate import inks_of
from xlgen.draw import fonts
from xlgen.draw.brand import branded
from xlgen.draw.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Font, Typeface, Weights
from xlgen.draw.shapes import PAPER
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import Typesetter
from xlgen.migrations import RETIRED_VARIABLES
from xlgen.model.problems import Problem
from xlgen.spec.loader import Loader
from xlgen.text import Phrase, Texts
from xlgen.text.sources import gaps, own_texts
from xlgen.text.typos import typos

_load_profile = lru_cache(maxsize=4)(Profile)  # --watch keeps a proof only while the profile is the same object


@dataclass(frozen=True, kw_only=True)
class Resources:
    """The theme, profile, texts and files that a spec refers to."""

    theme: Theme
    profile: Profile
    texts: Mapping[str, Texts]  # by language, in the spec's order
    titles: Mapping[str, Phrase]
    imprints: Mapping[str, Phrase]  # empty without brand.imprint
    read: Callable[[str, str], tuple[str, str]]  # a spec key and the path that it gives, to that file's name and text
    read_bytes: Callable[[str, str], tuple[str, bytes]]  # likewise, for a file that need not be text

    @property
    def title(self) -> Phrase:
        """Return the title in the first language, for the pieces that come in one language only."""
        return next(iter(self.titles.values()))


def open_resources(loader: Loader, values: Mapping[str, object]) -> Resources:
    """Open everything that the spec refers to. `values` are the variables that every text may use."""
    spec = loader.spec
    titles = _translated(loader, "title", spec.title)
    texts = {language: _texts(loader, language, {"title": str(title), **values}) for language, title in titles.items()}
    profile = loader.open("print.profile", spec.print.profile, _load_profile, "a CMYK profile") or fogra39()
    return Resources(
        theme=_theme(loader, profile),
        profile=profile,
        texts=texts,
        titles=titles,
        imprints=_translated(loader, "brand.imprint", spec.brand.imprint),
        read=loader.read,
        read_bytes=loader.read_bytes,
    )


def _translated(loader: Loader, key: str, wordings: Mapping[str, str] | None) -> dict[str, Phrase]:
    """Return the title or the imprint in each language. A language that has none gets the first, with a warning."""
    if not wordings:
        return {}
    phrases = {}
    for language in loader.spec.languages:
        wording = wordings.get(language) or wordings.get("")
        if not wording:
            wording = next(iter(wordings.values()))
            cause = f"{key} is missing in the language {language}, so `{wording}` is printed"
            remedy = f"add {language} to it"
            loader.record(Problem(cause, remedy, (key, "languages"), severity="warning"))
        phrases[language] = Phrase.of(wording, f"{key}.{language}", key)
    return phrases


def _texts(loader: Loader, language: str, values: Mapping[str, object]) -> Texts:
    own = {}
    with loader.recording():
        own = own_texts(language, loader.spec.texts.get(language, {}), loader.layers, loader.files)
        loader.record(*gaps(language, loader.spec.game.lower(), own), *typos(own, values))
    return Texts(language, own, {**RETIRED_VARIABLES, **values})


def _theme(loader: Loader, profile: Profile) -> Theme:
    """Return the theme, with the spec's fonts and the colours and logo of its brand."""
    brand = loader.spec.brand
    theme = Theme(_typesetter(loader))
    if brand.colour or brand.accent:
        with loader.recording():
            colour = inks_of(brand.colour, profile) if brand.colour else None
            accent = inks_of(brand.accent, profile) if brand.accent else None
            theme = branded(theme, profile, colour=colour, accent=accent)
    if not brand.logo:
        return theme
    from xlgen.draw.logofile import read_logo

    plates = PAPER, theme.dark, theme.wash, theme.mid
    read = partial(read_logo, profile=profile, plates=plates)
    return replace(theme, logo=loader.open("brand.logo", brand.logo, read, "an SVG, a PNG or a JPEG"))


def _typesetter(loader: Loader) -> Typesetter:
    """Return a typesetter with the spec's own fonts, if it has any, and the built-in font as the last fallback."""
    regular, bold = built_in_regular, built_in_bold = fonts.source_sans()
    if font := loader.spec.font:
        if own := _open_font(loader, "font.regular", font.regular):
            regular = (own.regular,)
            bold = (own.bold,)
        if own := _open_font(loader, "font.bold", font.bold):
            bold = (own.bold,)
        opened = (_open_font(loader, f"font.fallback.{index}", name) for index, name in enumerate(font.fallback))
        fallbacks = [weights for weights in opened if weights]
        regular += _best_first([weights.regular for weights in fallbacks], REGULAR_WEIGHT)
        bold += _best_first([weights.bold for weights in fallbacks], BOLD_WEIGHT)
        regular += built_in_regular
        bold += built_in_bold
    return Typesetter(regular, bold, language=loader.spec.languages[0])


def _open_font(loader: Loader, key: str, name: str | None) -> Weights | None:
    return loader.open(key, name, fonts.load_font, "a .ttf, .otf, .ttc, .woff or .woff2 font")


def _best_first(faces: Sequence[Typeface], weight: int) -> Font:
    """Return the faces in their order, except that within a family the face nearest to the weight comes first."""
    ordered = []
    for face in faces:
        ordered += [fonts.nearest([other for other in faces if other.family == face.family], weight), face]
    return tuple(dict.fromkeys(ordered))

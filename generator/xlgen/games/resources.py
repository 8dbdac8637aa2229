"""What a game is given to work with, beside its spec."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from xlgen.colour.profile import Profile
from xlgen.draw.theme import Theme
from xlgen.text import Phrase, Texts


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

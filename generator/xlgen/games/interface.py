"""What the build asks of a game, and what it gives the game to work with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from xlgen.colour.profile import Profile
from xlgen.draw.piece import Media, Piece
from xlgen.draw.shapes import Block
from xlgen.draw.theme import Theme
from xlgen.model.problems import Problem
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.spec.model import Spec
from xlgen.text import Phrase, Texts

S = TypeVar("S", bound=Spec)
D = TypeVar("D")  # a design: the spec, with all that follows from it


@dataclass(frozen=True, kw_only=True)
class Resources:
    """What a spec refers to, opened."""

    theme: Theme
    profile: Profile
    texts: Mapping[str, Texts]  # by language, in the spec's order
    titles: Mapping[str, Phrase]
    imprints: Mapping[str, Phrase]  # empty without brand.imprint
    read: Callable[[str, str], tuple[str, str]]  # a spec key and the path that it gives, to that file's name and text
    read_bytes: Callable[[str, str], tuple[str, bytes]]  # likewise, for a file that need not be text

    @property
    def title(self) -> Phrase:
        """For the pieces that come in one language only."""
        return next(iter(self.titles.values()))


class Figure(NamedTuple):
    heading: str
    caption: str
    picture: Block


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, D]):
    spec: type[S]
    values: Callable[[S], Mapping[str, object]]  # what the texts may quote
    check: Callable[[S, Resources, Media], Iterable[Problem]]
    design: Callable[[S, Resources, bool], D]  # with True, a quick sketch that only has to show whether all fits
    prove: Callable[[D, Profile, Effort], Proof]
    prove_set: Callable[[D, Resources, Media], Sequence[Claim]]  # claims about the pieces as they are drawn
    pieces: Callable[[D, Resources], Sequence[Piece]]
    gist: Callable[[Proof], list[str]]  # what a designer most wants to know, in three sentences at most
    table: Callable[[Proof], list[list[str]]]  # the simulation, for the terminal
    figures: Callable[[D, Proof, Profile, Theme, float], list[Figure]]  # for proof.pdf, at that width
    narrate: Callable[[D, Profile, int, int | None], Iterable[str]]  # one game, from a seed and a number of players


def late(module: str, function: str) -> Callable[..., Any]:
    """A function whose module is imported at the first call, so that `xlgen check` loads no prover or simulator."""

    def call(*arguments: Any) -> Any:
        return getattr(import_module(module), function)(*arguments)

    return call

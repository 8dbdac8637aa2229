"""What xlgen needs from a game. Each game fills in one `Game`, in its own game.py."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.piece import Media, Medium, Piece
from xlgen.draw.shapes import Block
from xlgen.draw.theme import Theme
from xlgen.formats.html.drawing import SvgWriter
from xlgen.games.candidate import Aimed, Candidate, S
from xlgen.games.playable import Playable
from xlgen.games.resources import Resources
from xlgen.model.problems import Problem
from xlgen.model.proofs import AnyProof, Claim, Effort

D = TypeVar("D")  # a design: the spec, with all that follows from it


class Figure(NamedTuple):
    """A picture in proof.pdf."""

    heading: str
    caption: str
    picture: Block


@dataclass(frozen=True, kw_only=True)
class Fitter(Generic[S]):
    """How `fit` and `aim` adjust a spec of the game."""

    keys: Sequence[str]  # those that it may change, in the order in which it reports them
    fit: Callable[[Candidate[S]], Candidate[S]]  # returns the first candidate that works, or else the nearest
    obstacles: Callable[[Candidate[S]], list[Problem]]  # the errors that keep a candidate from being proved
    aim: Callable[[Candidate[S], Callable[[str], bool]], Aimed[S]]  # may set the keys that the callable allows


@dataclass(frozen=True, kw_only=True)
class Comparison(Generic[S]):
    """How `xlgen compare` sets variants of the game side by side."""

    skills: Sequence[str]  # the names of the model players
    columns: Mapping[str, str]  # what each column means, by its heading
    why_not_played: Callable[[S, Effort], str]
    cells: Callable[[AnyProof], dict[str, str]]  # of a variant's row, by their headings


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, D]):
    about: str  # describes the game on the index page
    spec: type[S]
    values: Callable[[S], Mapping[str, object]]  # the variables that its texts may use
    fitter: Fitter[S]

    # The stages of a build.
    check: Callable[[S, Resources, Media], Iterable[Problem]]
    design: Callable[[S, Resources, bool], D]  # with True, a quick sketch that only has to show whether all fits
    prove: Callable[[D, Profile, Effort], AnyProof]
    prove_set: Callable[[D, Resources, Media], Sequence[Claim]]  # the claims about the pieces as they are drawn
    pieces: Callable[[D, Resources], Sequence[Piece]]
    playable: Callable[[D, AnyProof, Resources, SvgWriter], Playable]  # the game's part of play.html
    scene: Callable[[D, Resources], Page]  # the game set up for play, for the index page

    # Reports.
    gist: Callable[[AnyProof], list[str]]  # what a designer most wants to know, in a few sentences
    table: Callable[[AnyProof], list[list[str]]]  # the results of the simulation
    table_caption: str  # explains the columns of that table
    figures: Callable[[D, AnyProof, Profile, Theme, float], list[Figure]]  # for proof.pdf, at that width
    narrate: Callable[[D, Profile, int, int | None], Iterable[str]]  # one game, from a seed and a number of players
    comparison: Comparison[S]

    # Returns the measures in which a reprinted card must equal its deck. A game without cards has none.
    card_measures: Callable[[S, Medium], object] | None = None


AnyGame = Game[Any, Any]

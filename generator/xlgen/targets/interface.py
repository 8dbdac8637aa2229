"""What the build asks of a target. A target does not know its own name: the build puts its files in their folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings


class Drawn(NamedTuple):
    piece: Piece
    art: Art


class Packing(NamedTuple):
    """For a target that may put cards into the files of the piece that they are `packed_with`."""

    applies: Callable[[PrintSettings], bool]
    documents: Callable[[Drawn, Sequence[Drawn], PrintSettings], list[Document]]  # of that piece and of those cards


@dataclass(frozen=True, kw_only=True)
class Target:
    kinds: frozenset[Kind]  # of the pieces that it takes

    # What it asks of the artwork of the piece with that name. Without one, it takes what was drawn for another target.
    medium: Callable[[PrintSettings, str], Medium] | None = None

    documents: Callable[[Piece, Art, PrintSettings], list[Document]]

    packing: Packing | None = None

    # What its files depend on, beyond the spec. When that changes, all its earlier files are stale.
    setting: Callable[[PrintSettings], str] = lambda settings: ""

    # Documents that belong to no piece of the game, by the name that --only knows them by.
    extras: Mapping[str, Callable[[PrintSettings], Document]] = field(default_factory=dict)

    # The job ticket for these files of its own, by their paths from its folder.
    ticket: Callable[[Mapping[str, Label], PrintSettings], Piece] | None = None

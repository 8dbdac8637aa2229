"""Hands each piece to the targets that take it, and collects their documents, warnings and previews."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from xlgen.draw.art import Art, Page
from xlgen.draw.logo import coarse_logo
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import PAPER, Box, Circle, Group, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.model.pieces import REPRINT, SCORE_SHEET, TABLE_RULES, TICKET
from xlgen.model.problems import Problem, UsageError
from xlgen.targets import target_named
from xlgen.targets.document import Document, Label
from xlgen.targets.faces import cut_out, outline
from xlgen.targets.interface import Artwork, Target

_WITHOUT_PREVIEW = (TICKET, SCORE_SHEET, TABLE_RULES)  # a thumbnail of these would tell nobody anything
_FACES_SHOWN = {Kind.CARDS: 2, Kind.DISCS: 6}
_FACES_ACROSS = 3
_TINT_WARNING = Problem(
    "the tint of a reprinted card may differ visibly from the rest of the deck, even on the same printer and stock",
    "for an even deck, print all its cards again",
    severity="warning",
)


@dataclass
class Drawings:
    """The planned files of one spec, before they are rendered."""

    documents: dict[str, Document] = field(default_factory=dict)  # by their paths from the spec's folder
    previews: dict[str, Page] = field(default_factory=dict)  # by piece, for the index page
    warnings: list[Problem] = field(default_factory=list)

    def add(self, other: "Drawings") -> None:
        self.documents |= other.documents
        self.warnings += other.warnings
        for piece, page in other.previews.items():
            self.previews.setdefault(piece, page)  # the first language stands for all

    def add_document(self, target: str, document: Document) -> None:
        """Put a target's document into its folder."""
        path = f"{document.folder or target}/{document.path}"
        self.documents[path] = document._replace(path=path, label=document.label._replace(target=target))
        self.warnings += document.warnings


def plan_piece(piece: Piece, artwork: Artwork, targets: Sequence[str]) -> Drawings:
    """Return the documents that hold this piece, for those of the targets that take it."""
    drawings = Drawings()
    for name in targets:
        target = target_named(name)
        if piece.kind in target.kinds:
            for document in target.documents(piece, _draw_for(target, piece, artwork), artwork):
                drawings.add_document(name, document)
    theme = artwork.settings.theme
    versions = artwork.drawings_of(piece)
    for art in versions:
        drawings.warnings += [*art.warnings, *coarse_logo(art, theme.logo)]
    if versions and piece.kind is not Kind.CUTTING and piece.name not in _WITHOUT_PREVIEW:
        drawings.previews[piece.name] = _preview(piece, versions[0], theme)
    return drawings


def _draw_for(target: Target, piece: Piece, artwork: Artwork) -> Art:
    """Draw a piece as the target asks. A target that asks nothing gets an earlier drawing, or else the shop's."""
    if target.medium:
        return artwork.draw(piece, target.medium(artwork.settings, piece.name))
    versions = artwork.drawings_of(piece)
    return versions[0] if versions else _draw_for(target_named("press"), piece, artwork)


def plan_ticket(target: str, artwork: Artwork, labels: Mapping[str, Label]) -> Drawings:
    """Return a target's job ticket, if it has one. `labels` are those of all files in the spec's folder."""
    make_ticket = target_named(target).ticket
    if make_ticket is None:
        return Drawings()
    pieces = {piece.name: place for place, piece in enumerate(artwork.pieces)}
    languages = {piece.language: place for place, piece in enumerate(artwork.pieces) if piece.language}
    unlisted = (TICKET, REPRINT)  # lost cards are no part of a game's order
    paths = [path for path, label in labels.items() if label.target == target and label.piece not in unlisted]

    def rank(path: str) -> tuple[int, int, str]:
        """Sort the target's extras first and then the game's pieces, whichever build wrote each file."""
        label = labels[path]
        return pieces.get(label.piece, -1), languages.get(label.language or "", -1), path.rpartition(".")[0]

    listed = {path.removeprefix(f"{target}/"): labels[path] for path in sorted(paths, key=rank)}
    return plan_piece(make_ticket(listed, artwork), artwork, [target])


def lost_cards(deck: Piece, numbers: Sequence[int], spec_name: str) -> Piece:
    """Return the cards with these numbers, from each set, as a piece of their own."""

    def draw(medium: Medium) -> Art:
        art = deck.draw(medium)
        runs = art.runs(deck.sets)
        count = len(runs[0])
        if unknown := [str(number) for number in numbers if not 1 <= number <= count]:
            raise UsageError(f"{spec_name} has no card {' or '.join(unknown[:5])}; its cards are numbered 1 to {count}")
        items = tuple(run[number - 1] for run in runs for number in numbers)
        return art._replace(items=items, warnings=(*art.warnings, _TINT_WARNING))

    return replace(deck, name=REPRINT, draw=draw, sets=1)


def _preview(piece: Piece, art: Art, theme: Theme) -> Page:
    """Return a picture of the piece as it lies on the table. Cards and discs show a few different faces."""
    if piece.kind not in _FACES_SHOWN:
        return Page(art.width, art.height, (cut_out(piece, art, art.items[0][0]),))
    different = list(dict.fromkeys(face for item in art.items for face in item))
    faces = different[: _FACES_SHOWN[piece.kind]]
    across = min(_FACES_ACROSS, len(faces))
    down = math.ceil(len(faces) / across)
    gap = art.width / 10
    area = Box(0, 0, across * (art.width + gap) - gap, down * (art.height + gap) - gap)
    edge = outline(piece, art)
    paper = edge._replace(fill=PAPER) if isinstance(edge, Circle) else Rect(edge, PAPER, radius=piece.corner)
    shapes: list[Shape] = [Rect(area, theme.pale)]
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        shapes.append(Group((paper, cut_out(piece, art, face)), column * (art.width + gap), row * (art.height + gap)))
    return Page(area.width, area.height, tuple(shapes))

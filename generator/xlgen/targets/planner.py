"""Hands each piece to the targets that take it, and collects their documents, problems and previews."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import PRINTED, Medium, Piece
from xlgen.model.pieces import PAPERWORK
from xlgen.model.problems import Problem, Refusal
from xlgen.targets import target_named
from xlgen.targets.document import Document, Labels
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.preview import preview
from xlgen.targets.settings import PrintSettings


@dataclass
class Drawings:
    """The planned files of one spec, before they are rendered."""

    documents: dict[str, Document] = field(default_factory=dict)  # by their paths from the spec's folder
    previews: dict[str, Page] = field(default_factory=dict)  # for the index page, by target and piece: `home/box`
    problems: list[Problem] = field(default_factory=list)

    @property
    def labels(self) -> Labels:
        return {path: document.label for path, document in self.documents.items()}

    def add(self, documents: Iterable[Document], target: str = "") -> None:
        """Put documents into the folder of their target."""
        for document in documents:
            path = "/".join(filter(None, [document.folder or target, document.path]))
            self.documents[path] = document._replace(path=path, label=document.label._replace(target=target))

    def add_pieces(self, pieces: Iterable[Piece], artwork: Artwork, name: str) -> None:
        """Plan the files of those pieces that the target takes. A piece that is refused does not stop the others."""
        target = target_named(name)
        planned: list[Piece] = []
        for piece in pieces:
            if piece.kind in target.kinds and piece not in planned:
                try:
                    planned += self._add_piece(piece, artwork, name)
                except Refusal as refusal:
                    self.problems += refusal.problems

    def add_ticket(self, artwork: Artwork, name: str, kept: Labels) -> None:
        """Plan a target's job ticket, which also lists the files that are `kept` from an earlier build."""
        target = target_named(name)
        if target.ticket is None:
            return
        places = {piece.stem: place for place, piece in enumerate(artwork.pieces)}
        labels = {**kept, **self.labels}
        paths = [path for path, label in labels.items() if label.target == name and label.piece not in PAPERWORK]
        paths.sort(key=lambda path: (places[labels[path].holds[0]], path.rpartition(".")[0]))
        listed = {path.removeprefix(f"{name}/"): labels[path] for path in paths}
        self.add(target.ticket(listed, artwork), name)

    def _add_piece(self, piece: Piece, artwork: Artwork, name: str) -> list[Piece]:
        """Plan the files that hold a piece, and return all pieces that are in them."""
        target = target_named(name)
        documents = target.documents(piece, _draw_for(target, piece, artwork), artwork)
        self.add(documents, name)
        held: list[Piece] = []
        for label in dict.fromkeys(document.label for document in documents):
            drawn = {member: _draw_for(target, member, artwork) for member in artwork.held_in([label])}
            for art in drawn.values():
                self.problems += art.warnings
            key = f"{name}/{label.piece}"
            if key not in self.previews:  # the first language stands for all
                self.previews[key] = preview(drawn, artwork.settings.theme)
            held += drawn
        return held


def media(settings: PrintSettings, targets: Sequence[str], piece: str) -> list[Medium]:
    """Return the medium that each of the targets asks for this piece. Wood counts only if no target prints."""
    chosen = list(map(target_named, targets))
    printing = [target for target in chosen if target.kinds & PRINTED]
    return [target.medium(settings, piece) for target in printing or chosen if target.medium]


def _draw_for(target: Target, piece: Piece, artwork: Artwork) -> Art:
    medium = target.medium or target_named("press").medium
    assert medium
    return artwork.draw(piece, medium(artwork.settings, piece.name))

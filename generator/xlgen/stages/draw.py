"""Draws the pieces of a proved design, and lets each target lay them out as documents."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from xlgen.draw.art import Art, Page
from xlgen.draw.logo import coarse_logo
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.games.report import proof_sheet
from xlgen.job import Job
from xlgen.model.pieces import DECK, PLAY, PROOF, REPRINT, TICKET
from xlgen.model.problems import Problem
from xlgen.model.proofs import Proof
from xlgen.options import Options
from xlgen.targets import target_named
from xlgen.targets.document import Document, Label
from xlgen.targets.interface import Drawn, Target
from xlgen.targets.preview import preview
from xlgen.targets.reprint import reprint


@dataclass
class Drawings:
    documents: list[Document] = field(default_factory=list)
    previews: dict[str, Page] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def add(self, other: "Drawings") -> None:
        self.documents += other.documents
        self.warnings += other.warnings
        for piece, page in other.previews.items():
            self.previews.setdefault(piece, page)  # of a piece in several languages, the first


def draw(job: Job, design: Any, proof: Proof, options: Options, kept: Mapping[str, Label]) -> Drawings:
    """Plan every document that this run makes. The job ticket also lists the files `kept` from an earlier build."""
    pieces = list(job.game.pieces(design, job.resources))
    if job.settings.reprint:
        drawings = _reprint(job, pieces, options)
    else:
        drawings = _whole_game(job, design, proof, pieces, options, kept)
    drawings.warnings = list(dict.fromkeys(map(job.layers.locate, drawings.warnings)))
    return drawings


def _whole_game(
    job: Job, design: Any, proof: Proof, pieces: Sequence[Piece], options: Options, kept: Mapping[str, Label]
) -> Drawings:
    planner = Planner(job, pieces)
    whole = Drawings()
    for piece in pieces:
        if options.wants(piece.name, piece.language):
            whole.add(planner.piece(piece, options.targets))
    for target in options.targets:
        whole.add(_extras(job, target, options))
    labels = {**kept, **{document.path: document.label for document in whole.documents}}
    for target in options.targets:
        if options.wants(TICKET) or f"{target}/{TICKET}.pdf" in kept:
            whole.add(_ticket(planner, target, labels))
    whole.add(draw_proof(job, design, proof, with_pdf=options.wants(PROOF)))
    if options.wants(PLAY):
        whole.add(_play(job, design, proof))
    return whole


def _play(job: Job, design: Any, proof: Proof) -> Drawings:
    """play.html. Its picture on the index page is the game set up."""
    from xlgen.play import play_page

    page = Document(f"{PLAY}.html", Label(PLAY), text=play_page(job.game, design, proof, job.resources))
    return Drawings([page], {PLAY: job.game.scene(design, job.resources)})


def _reprint(job: Job, pieces: Sequence[Piece], options: Options) -> Drawings:
    """The lost cards and nothing else. A game without cards has none."""
    deck = next((piece for piece in pieces if piece.name == DECK), None)
    if deck is None:
        return Drawings()
    return draw_piece(job, reprint(deck, job.settings.reprint, job.name), options.targets)


def draw_piece(job: Job, piece: Piece, targets: Sequence[str]) -> Drawings:
    """The documents of a piece by itself."""
    return Planner(job, [piece]).piece(piece, targets)


class Planner:
    """Makes the documents of a game's pieces. No piece is drawn twice for one medium, and no file is planned twice."""

    def __init__(self, job: Job, pieces: Sequence[Piece]) -> None:
        self.job = job
        self.pieces = pieces
        self.arts: dict[tuple[str, str | None], dict[Medium, Art]] = {}
        self.packs: dict[tuple[str, str], dict[str, Document]] = {}  # those not handed out, by target and deck

    def piece(self, piece: Piece, targets: Sequence[str]) -> Drawings:
        """The documents that hold this piece, for those of the targets that take it."""
        drawings = Drawings()
        for name in targets:
            if piece.kind in target_named(name).kinds:
                drawings.documents += _in_folder(name, self._documents(piece, name))
        arts = list(self._arts_of(piece).values())
        for art in arts:
            drawings.warnings += [*art.warnings, *coarse_logo(art, self.job.resources.theme.logo)]
        drawings.warnings += [warning for document in drawings.documents for warning in document.warnings]
        if arts and _has_content(arts[0]):
            drawings.previews[piece.name] = preview(piece, arts[0], self.job.settings.theme)
        return drawings

    def _documents(self, piece: Piece, target_name: str) -> list[Document]:
        target = target_named(target_name)
        settings = self.job.settings
        art = self._art(piece, target)
        if not _has_content(art):
            return []
        deck_name = piece.packed_with or piece.name
        decks = [other for other in self.pieces if other.name == deck_name]
        riders = [other for other in self.pieces if other.packed_with == deck_name]
        if not (decks and riders and target.packing and target.packing.applies(settings)):
            return target.documents(piece, art, settings)

        # The deck's files are made with all its riders, however the build is narrowed.
        key = target_name, deck_name
        if key not in self.packs:
            deck, *others = (Drawn(member, self._art(member, target)) for member in (decks[0], *riders))
            documents = target.packing.documents(deck, [other for other in others if other.art.items], settings)
            self.packs[key] = {document.path: document for document in documents}
        waiting = self.packs[key]
        owners = {(deck_name, None), (piece.name, piece.language)}
        due = [path for path, document in waiting.items() if (document.label.piece, document.label.language) in owners]
        return [waiting.pop(path) for path in due]

    def _arts_of(self, piece: Piece) -> dict[Medium, Art]:
        return self.arts.setdefault((piece.name, piece.language), {})

    def _art(self, piece: Piece, target: Target) -> Art:
        arts = self._arts_of(piece)
        if target.medium is None:
            return next(iter(arts.values()))
        medium = target.medium(self.job.settings, piece.name)
        needs = _what_matters(medium, piece)
        if needs not in arts:
            arts[needs] = piece.draw(medium)
        return arts[needs]


def _has_content(art: Art) -> bool:
    return bool(art.items or art.layers)


def _what_matters(medium: Medium, piece: Piece) -> Medium:
    """Only flat pieces draw their own bleed and have areas to spare ink on, so the others need not be drawn twice."""
    if piece.kind is Kind.FLAT:
        return medium
    return medium._replace(ink_limit=0, bleed=0, spare_ink=False)


def _in_folder(target: str, documents: Iterable[Document]) -> list[Document]:
    return [
        document._replace(path=f"{target}/{document.path}", label=document.label._replace(target=target))
        for document in documents
    ]


def _extras(job: Job, target: str, options: Options) -> Drawings:
    drawings = Drawings()
    for name, make in target_named(target).extras.items():
        if options.wants(name):
            document = make(job.settings)
            drawings.add(Drawings(_in_folder(target, [document]), {name: document.pages[0]}))
    return drawings


def _ticket(planner: Planner, target: str, labels: Mapping[str, Label]) -> Drawings:
    make = target_named(target).ticket
    if make is None:
        return Drawings()
    places = {(piece.name, piece.language): place for place, piece in enumerate(planner.pieces)}
    unlisted = (TICKET, REPRINT)  # lost cards are no part of a game's order
    own = [path for path, label in labels.items() if label.target == target and label.piece not in unlisted]

    def rank(path: str) -> tuple[int, str]:
        """In the game's order after the target's extras, whichever build wrote each file."""
        label = labels[path]
        return places.get((label.piece, label.language), -1), path.rpartition(".")[0]

    listed = {path.removeprefix(f"{target}/"): labels[path] for path in sorted(own, key=rank)}
    return draw_piece(planner.job, make(listed, planner.job.settings), [target])


def draw_proof(job: Job, design: Any, proof: Proof, *, with_pdf: bool = True) -> Drawings:
    """proof.json, the evidence, and proof.pdf."""
    files = {"proof.json": proof.encode(), **proof.evidence}
    drawings = Drawings([Document(name, Label(PROOF), text=text) for name, text in files.items()])
    if with_pdf:
        art = proof_sheet(job.game, design, proof, job.resources, job.settings.theme, job.settings.home_sheet)
        pages = tuple(Page(art.width, art.height, face.shapes) for face in art.items[0])
        drawings.add(Drawings([Document("proof.pdf", Label(PROOF), pages)], {PROOF: pages[0]}))
    return drawings

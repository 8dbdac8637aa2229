"""From a proved design to planned documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from xlgen.draw.art import Art, Page
from xlgen.draw.logo import coarse_logo
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.games.report import proof_sheet
from xlgen.model.problems import Problem
from xlgen.model.proofs import Proof
from xlgen.stages.load.job import Job
from xlgen.stages.load.options import Options
from xlgen.targets import target_named
from xlgen.targets.document import Document, Label
from xlgen.targets.preview import preview
from xlgen.targets.ticket import NAME as TICKET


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
    """`kept` are the files of an earlier build that stay; the job ticket lists them too."""
    whole = Drawings()
    for piece in job.game.pieces(design, job.resources):
        if options.wants(piece.name, piece.language):
            whole.add(draw_piece(job, piece, options.targets))
    for target in options.targets:
        whole.add(_extras(job, target, options))
    labels = {**kept, **{document.path: document.label for document in whole.documents}}
    for target in options.targets:
        if options.wants(TICKET) or f"{target}/{TICKET}.pdf" in kept:
            whole.add(_ticket(job, target, labels))
    whole.add(report(job, design, proof, with_pdf=options.wants("proof")))
    return whole


def draw_piece(job: Job, piece: Piece, targets: Sequence[str]) -> Drawings:
    """The documents of one piece for those of the targets that take it."""
    arts: dict[Medium, Art] = {}
    drawings = Drawings()
    for target in map(target_named, targets):
        if piece.kind not in target.kinds:
            continue
        if target.medium:
            medium = target.medium(job.settings, piece.name)
            needs = _what_matters(medium, piece)
            if needs not in arts:
                arts[needs] = piece.draw(medium)
            art = arts[needs]
        else:
            art = next(iter(arts.values()))
        drawings.documents += target.documents(piece, art, job.settings)
    for art in arts.values():
        drawings.warnings += [*art.warnings, *coarse_logo(art, job.resources.theme.logo)]
    if drawings.documents:
        first_art = next(iter(arts.values()))
        drawings.previews[piece.name] = preview(piece, first_art, job.settings.theme)
    return drawings


def _what_matters(medium: Medium, piece: Piece) -> Medium:
    """Only flat pieces draw their own bleed and have areas to spare ink on, so the others need not be drawn twice."""
    if piece.kind is Kind.FLAT:
        return medium
    return medium._replace(ink_limit=0, bleed=0, spare_ink=False)


def _extras(job: Job, target: str, options: Options) -> Drawings:
    drawings = Drawings()
    for name, make in target_named(target).extras.items():
        if options.wants(name):
            document = make(job.settings)
            drawings.add(Drawings([document], {name: document.pages[0]}))
    return drawings


def _ticket(job: Job, target: str, labels: Mapping[str, Label]) -> Drawings:
    make = target_named(target).ticket
    if make is None:
        return Drawings()
    listed = {path: label for path, label in labels.items() if label.target == target and label.piece != TICKET}
    return draw_piece(job, make(listed, job.settings), [target])


def report(job: Job, design: Any, proof: Proof, *, with_pdf: bool = True) -> Drawings:
    """proof.json, the evidence, and proof.pdf."""
    files = {"proof.json": proof.encode(), **proof.evidence}
    drawings = Drawings([Document(name, Label("proof"), text=text) for name, text in files.items()])
    if with_pdf:
        art = proof_sheet(job.game, design, proof, job.resources, job.settings.theme, job.settings.home_sheet)
        pages = tuple(Page(art.width, art.height, face.shapes) for face in art.items[0])
        drawings.add(Drawings([Document("proof.pdf", Label("proof"), pages)], {"proof": pages[0]}))
    return drawings

"""From a proved design to planned documents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from xlgen.core import Proof
from xlgen.draw.art import Art
from xlgen.piece import Format, Kind, Piece
from xlgen.press.document import Document, Label, Page
from xlgen.press.home import home_files
from xlgen.press.home.calibration import calibration
from xlgen.press.pictures import png_files, preview
from xlgen.press.shopfiles import shop_files
from xlgen.press.ticket import NAME as TICKET
from xlgen.press.ticket import ticket
from xlgen.stages.job import Job
from xlgen.stages.options import Options
from xlgen.stages.report import proof_sheet

_PLANNERS = {"press": shop_files, "home": home_files}


@dataclass
class Plan:
    documents: list[Document] = field(default_factory=list)
    previews: dict[str, Page] = field(default_factory=dict)

    def add(self, other: "Plan") -> None:
        self.documents += other.documents
        for piece, page in other.previews.items():
            self.previews.setdefault(piece, page)  # of a piece in several languages, the first


def draw(job: Job, design: Any, proof: Proof, options: Options, kept: Mapping[str, Label]) -> Plan:
    """`kept` are the files of an earlier build that stay; the job ticket lists them too."""
    whole = Plan()
    for piece in job.game.pieces(design, job.kit):
        if options.wants(piece.name, piece.language):
            whole.add(plan(job, piece, options))
    if "home" in options.targets and options.wants("calibration"):
        sheet = calibration(job.order)
        whole.add(Plan([sheet], {"calibration": sheet.pages[0]}))
    labels = {**kept, **{document.path: document.label for document in whole.documents}}
    for target in options.targets:
        listed = {path: label for path, label in labels.items() if label.target == target and label.piece != TICKET}
        if options.wants(TICKET) or f"{target}/{TICKET}.pdf" in kept:
            whole.add(plan(job, ticket(target, listed, job.order), Options(target=target)))
    whole.add(report(job, design, proof, with_pdf=options.wants("proof")))
    return whole


def plan(job: Job, piece: Piece, options: Options) -> Plan:
    arts: dict[Format, Art] = {}
    result = Plan()
    for target in options.targets:
        format = job.order.format(target, piece.name)
        # Only flat pieces have areas large enough to spare ink on, so the others need not be drawn twice.
        key = format if piece.kind is Kind.FLAT else format._replace(ink_limit=0, spare_ink=False)
        art = arts[key] = arts.get(key) or piece.draw(format)
        result.documents += _PLANNERS[target](piece, art, job.order)
    if result.documents:
        art = next(iter(arts.values()))
        result.previews[piece.name] = preview(piece, art)
        result.documents += png_files(piece, art, options.png) if options.png else []
    return result


def report(job: Job, design: Any, proof: Proof, with_pdf: bool = True) -> Plan:
    files = {"proof.json": proof.encode(), **proof.evidence}
    result = Plan([Document(name, Label("proof"), text=text) for name, text in files.items()])
    if with_pdf:
        art = proof_sheet(job, design, proof, job.order.home_sheet)
        pages = tuple(Page(art.width, art.height, face.shapes) for face in art.items[0])
        result.add(Plan([Document("proof.pdf", Label("proof"), pages)], {"proof": pages[0]}))
    return result

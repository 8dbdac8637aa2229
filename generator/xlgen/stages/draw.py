"""Draws the pieces of a proved design, and lets each target lay them out as documents."""

from collections.abc import Iterator, Sequence
from typing import Any

from xlgen.draw.art import Page
from xlgen.draw.borrowed import borrowed_letters
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Picture
from xlgen.draw.walk import walk
from xlgen.games.report import proof_sheet
from xlgen.job import Job
from xlgen.model.pieces import PLAY, PROOF
from xlgen.model.problems import Problem
from xlgen.model.proofs import AnyProof
from xlgen.options import Options
from xlgen.stages.design import pieces
from xlgen.targets import target_named
from xlgen.targets.document import Document, Label, Labels
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import Drawings

_PROOF = "proof.json"


def draw(job: Job, design: Any, proof: AnyProof, options: Options, kept: Labels) -> Drawings:
    """Plan every document that this run makes. `kept` are the files that the folder already has of this version."""
    drawings = draw_order(job, Artwork(pieces(job, design), job.settings), options, kept)
    if options.wants(PROOF) or _PROOF not in kept:
        drawings.add(draw_proof(job, design, proof, with_pdf=options.wants(PROOF)))
    if options.wants(PLAY):
        from xlgen.play import play_page

        drawings.add([Document(f"{PLAY}.html", Label(PLAY), text=play_page(job.game, design, proof, job.resources))])
        drawings.previews[PLAY] = job.game.scene(design, job.resources)
    return drawings


def draw_order(job: Job, artwork: Artwork, options: Options, kept: Labels) -> Drawings:
    """Plan the pieces that this run wants, and a job ticket for each target that gets any."""
    drawings = draw_pieces(job, artwork, options)
    supplied = {label.target for label in drawings.labels.values()}
    for target in options.targets:
        if target in supplied or set(options.only) & set(target_named(target).paperwork):
            drawings.add_ticket(artwork, target, kept)
    return drawings


def draw_pieces(job: Job, artwork: Artwork, options: Options) -> Drawings:
    """Plan the pieces that this run wants, and give each of their problems its place in the spec."""
    wanted = [piece for piece in artwork.pieces if options.wants(piece.name, piece.language)]
    drawings = Drawings()
    for target in options.targets:
        drawings.add_pieces(wanted, artwork, target)
    pages = [page for document in drawings.documents.values() for page in document.pages]
    if job.spec.font:
        drawings.problems += borrowed_letters(pages)
    if job.spec.brand.logo and job.spec.pieces and wanted == artwork.pieces and not drawings.problems:
        drawings.problems += _unseen_logo(wanted, pages)
    located = map(job.layers.locate, drawings.problems)
    drawings.problems = list({str(problem): problem for problem in located}.values())
    return drawings


def draw_proof(job: Job, design: Any, proof: AnyProof, *, with_pdf: bool = True) -> list[Document]:
    """Plan proof.json, the evidence and proof.pdf."""
    texts = {_PROOF: proof.encode(), **proof.evidence}
    documents = [Document(name, Label(PROOF), text=text) for name, text in texts.items()]
    if with_pdf:
        art = proof_sheet(job.game, design, proof, job.resources, job.settings.theme, job.settings.home_sheet)
        pages = tuple(Page(art.width, art.height, face.shapes) for face in art.items[0])
        documents.append(Document("proof.pdf", Label(PROOF), pages))
    return documents


def _unseen_logo(drawn: Sequence[Piece], pages: Sequence[Page]) -> Iterator[Problem]:
    is_engraved = any(piece.kind is Kind.KIT for piece in drawn)
    shapes = (placed.shape for page in pages for placed in walk(page.shapes))
    if not is_engraved and not any(isinstance(shape, Picture) for shape in shapes):
        remedy = "add one that does, such as rules"
        yield Problem("none of your pieces shows the logo", remedy, ("pieces", "brand.logo"), severity="warning")

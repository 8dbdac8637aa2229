"""Draws the pieces of a proved design, and lets each target lay them out as documents."""

from collections.abc import Mapping
from typing import Any

from xlgen.draw.art import Page
from xlgen.draw.borrowed import borrowed_letters
from xlgen.games.report import proof_sheet
from xlgen.job import Job
from xlgen.model.pieces import DECK, PLAY, PROOF, TICKET, is_upload
from xlgen.model.proofs import AnyProof
from xlgen.options import Options
from xlgen.targets import target_named
from xlgen.targets.document import Document, Label
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import Drawings, lost_cards, plan_piece, plan_ticket


def draw(job: Job, design: Any, proof: AnyProof, options: Options, kept: Mapping[str, Label]) -> Drawings:
    """Plan every document that this run makes. The job tickets also list the files `kept` from an earlier build."""
    artwork = Artwork(job.pieces(design), job.settings)
    if options.cards:
        drawings = Drawings()
        for deck in artwork.named(DECK):
            drawings.add(plan_piece(lost_cards(deck, options.cards, job.name), artwork, options.targets))
    else:
        drawings = _draw_pieces(artwork, options, kept)
        drawings.add(draw_proof(job, design, proof, with_pdf=options.wants(PROOF)))
        if options.wants(PLAY):
            drawings.add(_draw_play_page(job, design, proof))
    if job.spec.font:
        drawings.warnings += borrowed_letters(page for file in drawings.documents.values() for page in file.pages)
    drawings.warnings = list(dict.fromkeys(map(job.layers.locate, drawings.warnings)))
    return drawings


def _draw_pieces(artwork: Artwork, options: Options, kept: Mapping[str, Label]) -> Drawings:
    """Plan the pieces that this run wants, and then each target's extras and job ticket."""
    drawings = Drawings()
    uploaded = {label.piece for path, label in kept.items() if is_upload(path)}
    for piece in artwork.pieces:
        if options.wants(piece.name, piece.language):
            drawings.add(plan_piece(piece, artwork, options.targets))
        elif piece.name in uploaded and "press" in options.targets:  # so that upload/ always matches its ticket
            drawings.add(plan_piece(piece, artwork, ["press"]))
    for target in options.targets:
        for name, make in target_named(target).extras.items():
            if options.wants(name):
                drawings.add_document(target, make(artwork))
        if options.wants(TICKET) or f"{target}/{TICKET}.pdf" in kept:
            planned = {path: document.label for path, document in drawings.documents.items()}
            drawings.add(plan_ticket(target, artwork, {**kept, **planned}))
    return drawings


def draw_proof(job: Job, design: Any, proof: AnyProof, *, with_pdf: bool = True) -> Drawings:
    """Plan proof.json, the evidence and proof.pdf."""
    texts = {"proof.json": proof.encode(), **proof.evidence}
    documents = {name: Document(name, Label(PROOF), text=text) for name, text in texts.items()}
    if with_pdf:
        art = proof_sheet(job.game, design, proof, job.resources, job.settings.theme, job.settings.home_sheet)
        pages = tuple(Page(art.width, art.height, face.shapes) for face in art.items[0])
        documents["proof.pdf"] = Document("proof.pdf", Label(PROOF), pages)
    return Drawings(documents)


def _draw_play_page(job: Job, design: Any, proof: AnyProof) -> Drawings:
    """Plan play.html. Its preview shows the game set up for play."""
    from xlgen.play import play_page

    page = Document(f"{PLAY}.html", Label(PLAY), text=play_page(job.game, design, proof, job.resources))
    return Drawings({page.path: page}, {PLAY: job.game.scene(design, job.resources)})

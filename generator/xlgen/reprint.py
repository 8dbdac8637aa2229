"""`xlgen build --cards`: a small order of its own for lost cards, which must match the deck that was built."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from xlgen.draw.art import Art
from xlgen.draw.piece import DeckNotes, Medium, Piece
from xlgen.job import Job
from xlgen.model.digest import digest
from xlgen.model.pieces import DECK
from xlgen.model.problems import Problem, Refusal, UsageError
from xlgen.model.proofs import AnyProof
from xlgen.model.wording import and_list
from xlgen.options import Options
from xlgen.output.disk import reading
from xlgen.output.folder import REPRINT, Folder
from xlgen.output.record import read_record
from xlgen.spec import export
from xlgen.spec.files import Files
from xlgen.stages.design import pieces
from xlgen.stages.draw import draw_order
from xlgen.stages.load import load
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import Drawings, media

_TINT = "Even with the same printer and stock, a new card's tint may differ from that of the deck."


def reprint(job: Job, design: Any, proof: AnyProof, options: Options, built: Path) -> tuple[Folder, Drawings]:
    """Return the folder and the documents of a reprint. `built` is the spec's own folder."""
    _require_same_deck(job, proof, options, built)
    folder = Folder(built / REPRINT, job.whole_spec, options.cards)
    lost = [_lost_cards(piece, piece.deck, options.cards, job.name) for piece in pieces(job, design) if piece.deck]
    once = replace(job.settings, print=job.settings.print.model_copy(update={"copies": 1}))
    return folder, draw_order(job, Artwork(lost, once), options, folder.kept)


@reading()
def _require_same_deck(job: Job, proof: AnyProof, options: Options, built: Path) -> None:
    """Raise a Refusal if the folder holds a deck with other cards, or of another size."""
    digests = read_record(built).digests
    if not digests:
        return
    spec_file = built / export.NAME
    original = load(spec_file, Options(), Files())[0] if export.NAME in digests else None
    if any(digests.get(name) != digest(text) for name, text in proof.evidence.items()):
        difference = "other cards"
    elif original and _measures(original, options) != _measures(job, options):
        difference = "cards or circles of another size"
    else:
        return
    cause = f"the deck in {built} has {difference} than this spec now gives, so a reprint would not match it"
    remedy = "use the spec and the --shop that it was built with"
    if original:
        remedy += f", which are in {spec_file}"
    raise Refusal(Problem(cause, remedy))


def _measures(job: Job, options: Options) -> list[object]:
    measure = job.game.card_measures
    return [measure(job.spec, medium) for medium in media(job.settings, options.targets, DECK) if measure]


def _lost_cards(deck: Piece, notes: DeckNotes, numbers: Sequence[int], spec_name: str) -> Piece:
    """Return a deck of only the cards with these numbers, from each set."""
    tints = dict(notes.tints)
    if unknown := [str(number) for number in numbers if number not in tints]:
        raise UsageError(
            f"{spec_name} has no card {' or '.join(unknown[:5])}; its cards are numbered 1 to {len(tints)}"
        )

    def draw(medium: Medium) -> Art:
        art = deck.draw(medium)
        return art._replace(items=tuple(run[number - 1] for run in art.runs(deck.sets) for number in numbers))

    own_notes = notes._replace(tints=tuple((number, tints[number]) for number in numbers))
    lost = and_list([f"card {number}" for number in numbers])
    note = f"This order replaces {lost}. {_TINT}"
    return replace(deck, draw=draw, sets=1, unit="replacement card", note=note, deck=own_notes)

"""Lost cards, as a piece of their own."""

from collections.abc import Sequence
from dataclasses import replace

from xlgen.draw.art import Art
from xlgen.draw.piece import Medium, Piece
from xlgen.model.pieces import REPRINT
from xlgen.model.problems import Misuse


def reprint(deck: Piece, numbers: Sequence[int], spec_name: str) -> Piece:
    """The cards with these numbers, of each set. They are the deck's own drawings, so they hide among the old ones."""

    def draw(medium: Medium) -> Art:
        art = deck.draw(medium)
        runs = art.runs(deck.sets)
        count = len(runs[0])
        if unknown := [str(number) for number in numbers if not 1 <= number <= count]:
            raise Misuse(f"{spec_name} has no card {' or '.join(unknown[:5])}; its cards are numbered 1 to {count}")
        return art._replace(items=tuple(run[number - 1] for run in runs for number in numbers))

    return replace(deck, name=REPRINT, draw=draw, sets=1)

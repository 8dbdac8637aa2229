"""One spec on its way through the stages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from xlgen.core import Effort, Problem, Proof, Refusal
from xlgen.game import Game, Kit
from xlgen.piece import Piece
from xlgen.press.document import Order
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec

latest_proof: dict[object, Proof] = {}  # for --watch


@dataclass(frozen=True)
class Job:
    name: str  # of its folder in the output
    game: Game[Any, Any]
    spec: Spec
    kit: Kit
    order: Order
    layers: Layers
    sources: str  # a digest of the title, texts, fonts and profile

    def design(self) -> Any:
        return self.game.design(self.spec, self.kit, False)

    def prove(self, design: Any, effort: Effort) -> Proof:
        question = repr(design), self.kit.profile, effort
        if (proof := latest_proof.get(question)) is None:
            latest_proof.clear()
            proof = latest_proof[question] = self.game.prove(design, self.kit.profile, effort)
        return proof

    def sketched_pieces(self) -> list[Piece]:
        return list(self.game.pieces(self.game.design(self.spec, self.kit, True), self.kit))

    def objections(self, proof: Proof) -> list[Problem]:
        return list(map(self.layers.locate, proof.problems()))

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Give the problems that are raised inside their places."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal

"""One spec on its way through the stages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from xlgen import __version__
from xlgen.draw.piece import PRINTED, Medium
from xlgen.games.interface import Game, Resources
from xlgen.model.problems import Refusal
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.support.digest import digest
from xlgen.targets import target_named
from xlgen.targets.settings import PrintSettings


@dataclass(frozen=True, kw_only=True)
class Job:
    name: str  # of its folder in the output
    game: Game[Any, Any]
    spec: Spec
    resources: Resources
    settings: PrintSettings
    layers: Layers
    files: Files
    shop_file: Path  # the preset that this run uses
    read_as_values: frozenset[Path]  # specs and presets: a new comment in one of them changes nothing

    @property
    def fingerprint(self) -> str:
        """Of all that its files are made from. An earlier file with another fingerprint is stale."""
        contents = (content for path, content in self.files.digests.items() if path not in self.read_as_values)
        return digest(__version__, repr(self.spec), *sorted(contents))

    def media(self, targets: Sequence[str], piece: str) -> list[Medium]:
        """What these targets ask of that printed piece. One that prints nothing counts only if no other does."""
        chosen = list(map(target_named, targets))
        printing = [target for target in chosen if target.kinds & PRINTED]
        return [target.medium(self.settings, piece) for target in printing or chosen if target.medium]

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Give the problems that are raised inside their places."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal

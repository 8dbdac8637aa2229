"""One spec on its way through the stages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from xlgen import __version__
from xlgen.draw.piece import PRINTED, Medium
from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.model.digest import digest
from xlgen.model.problems import Refusal
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.targets import target_named
from xlgen.targets.settings import PrintSettings


@dataclass(frozen=True, kw_only=True)
class Job:
    name: str  # of its folder in the output
    game: AnyGame
    spec: Spec
    resources: Resources
    settings: PrintSettings
    layers: Layers
    files: Files
    shop_file: Path  # the preset that this run uses
    read_as_values: frozenset[Path]  # specs and presets: a new comment in one of them changes nothing

    @property
    def fingerprint(self) -> str:
        """Return a digest of all that the job's files are made from. A file with another fingerprint is stale."""
        contents = (content for path, content in self.files.digests.items() if path not in self.read_as_values)
        return digest(__version__, repr(self.spec), *sorted(contents))

    def media(self, targets: Sequence[str], piece: str) -> list[Medium]:
        """Return what these targets ask of a printed piece. A target that prints nothing counts only if none does."""
        chosen = list(map(target_named, targets))
        printing = [target for target in chosen if target.kinds & PRINTED]
        return [target.medium(self.settings, piece) for target in printing or chosen if target.medium]

    @contextmanager
    def locating_problems(self) -> Iterator[None]:
        """Give each problem that is raised in this block its place in the spec."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal

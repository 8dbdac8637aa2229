"""One spec on its way through the stages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.model.problems import Refusal
from xlgen.spec.export import export_spec
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.targets.settings import PrintSettings
from xlgen.text.sources import own_sources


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

    @cached_property
    def whole_spec(self) -> dict[str, bytes]:
        """spec.yaml and copies of the files that it names, by their paths in the output folder."""
        texts = own_sources(self.spec.languages, self.layers, self.files)
        paper = self.settings.print.paper
        return export_spec(self.spec, self.layers, self.files, shop_file=self.shop_file, paper=paper, texts=texts)

    @contextmanager
    def locating_problems(self) -> Iterator[None]:
        """Give each problem that is raised in this block its place in the spec."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal

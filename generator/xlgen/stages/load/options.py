"""What the user asked of one run."""

from dataclasses import dataclass

from xlgen.model.papers import PAPERS
from xlgen.model.problems import Misuse
from xlgen.support import limits
from xlgen.targets import DEFAULT_TARGETS
from xlgen.targets.document import Label


@dataclass(frozen=True)
class Options:
    languages: tuple[str, ...] = ()  # each of these three narrows the build; empty means all
    target: str | None = None
    only: tuple[str, ...] = ()
    shop: str | None = None
    paper: str | None = None
    png: int | None = None
    cards: tuple[int, ...] = ()  # to reprint, by their numbers
    effort: int = 1

    def __post_init__(self) -> None:
        for value, known in (
            (self.target, DEFAULT_TARGETS),
            (self.paper, PAPERS),
            (self.png, range(1, limits.PNG_DPI + 1)),
        ):
            if value is not None and value not in known:
                raise Misuse(f"{value} is no target, paper or resolution that xlgen knows")

    @property
    def targets(self) -> tuple[str, ...]:
        chosen = (self.target,) if self.target else DEFAULT_TARGETS
        return (*chosen, "png") if self.png else chosen

    @property
    def narrowed(self) -> bool:
        return bool(self.languages or self.target or self.only)

    def wants(self, piece: str, language: str | None = None) -> bool:
        return (not self.only or piece in self.only) and (not self.languages or language in (None, *self.languages))

    def covers(self, label: Label) -> bool:
        """Whether this run makes such files, so that one which it does not make again is stale."""
        targets = ("", *self.targets)
        return not self.narrowed or (label.target in targets and self.wants(label.piece, label.language))

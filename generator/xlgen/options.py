"""What the user asked of one run."""

from dataclasses import dataclass
from numbers import Integral

from xlgen.model import limits
from xlgen.model.papers import PAPERS
from xlgen.model.pieces import DECK, PLAY, PROOF
from xlgen.model.problems import UsageError
from xlgen.model.proofs import Effort
from xlgen.model.wording import suggest
from xlgen.targets import DEFAULT_TARGETS


@dataclass(frozen=True)
class Options:
    languages: tuple[str, ...] = ()  # each of these three narrows the build; empty means all
    target: str | None = None
    only: tuple[str, ...] = ()
    shop: str | None = None
    paper: str | None = None
    png: int | None = None
    cards: tuple[int, ...] = ()  # the numbers of the cards to reprint
    effort: int = 1

    def __post_init__(self) -> None:
        if self.target is not None and self.target not in DEFAULT_TARGETS:
            raise UsageError(f"there is no target {self.target}; {suggest(str(self.target), DEFAULT_TARGETS)}")
        if self.paper is not None and self.paper not in PAPERS:
            raise UsageError(f"there is no paper {self.paper}; use one of {', '.join(PAPERS)}")
        if self.png is not None:
            require_whole("png", self.png, least=1, most=limits.PNG_DPI)
        require_whole("effort", self.effort, least=1, most=limits.EFFORT)
        if self.cards and (self.png or set(self.only) - {DECK}):
            raise UsageError("--cards reprints cards and nothing else; leave out --png and --only")
        if self.target and PLAY in self.only:
            raise UsageError(f"the piece {PLAY} belongs to no target; leave out --target")

    @property
    def targets(self) -> tuple[str, ...]:
        chosen = (self.target,) if self.target else DEFAULT_TARGETS
        return (*chosen, "png") if self.png else chosen

    @property
    def proving(self) -> Effort:
        """The effort of the proof. Games are simulated only if a piece shows their figures."""
        simulates = self.wants(PROOF) or self.wants(PLAY)
        return Effort(games=None if simulates else 0, budgets=self.effort)

    def wants(self, piece: str, language: str | None = None) -> bool:
        """Return whether this run draws that piece."""
        if self.cards:
            return piece == DECK
        if self.target and piece == PLAY:
            return False
        if self.only and piece not in self.only:
            return False
        return not self.languages or language in (None, *self.languages)


def require_whole(name: str, value: object, *, least: int, most: int | None = None) -> int:
    """Return the value as an int, or raise UsageError. The command line has not checked a call from Python."""
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = f"of at least {least}" if most is None else f"from {least} to {most:,}"
    raise UsageError(f"{name} must be a whole number {bounds}, and is {value!r}")

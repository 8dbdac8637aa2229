"""One step in a game's search for a spec that works: the values so far, and which keys may still change."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from pydantic import ValidationError

from xlgen.draw.piece import Media
from xlgen.games.resources import Resources
from xlgen.model.problems import Problem, errors_in
from xlgen.spec.layers import overridden
from xlgen.spec.model import Spec

S = TypeVar("S", bound=Spec)

AIM_SEED = 2**32  # beyond those of --seed, so that the games of a build or a proof are an independent check


@dataclass(frozen=True, kw_only=True)
class Candidate(Generic[S]):
    spec: S
    original: S  # before any change
    written: dict[str, Any]  # the values of the spec's files, merged
    changes: Mapping[str, Any] = field(default_factory=dict)  # by dotted key, as a file would write them
    may_change: Callable[[str], bool]
    resources: Resources
    media: Media
    quick: bool = False  # the search only has to show that a result exists, and skips its slow steps

    def errors(self, check: Callable[[S, Resources, Media], Iterable[Problem]]) -> list[Problem]:
        return errors_in(check(self.spec, self.resources, self.media))

    def game_errors(self, check: Callable[[S, Resources, Media], Iterable[Problem]]) -> list[Problem]:
        """Return the errors that keep the game from being played, without those that only concern the print shop."""
        return [error for error in self.errors(check) if "print.shop" not in error.keys]

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """Return a candidate with these changes, whether or not `fit` may make them."""
        unrestricted = replace(self, may_change=lambda key: True)
        return replace(unrestricted.adjusted(changes), may_change=self.may_change)

    def adjusted(self, changes: Mapping[str, Any]) -> Self:
        """Return a candidate with the changes that are allowed, or this one if a change is beyond its key's limits."""
        allowed = {key: _as_written(value) for key, value in changes.items() if self.may_change(key)}
        if not allowed:
            return self
        together = {**self.changes, **allowed}
        try:
            spec = type(self.spec).model_validate(overridden(self.written, together))
        except ValidationError:
            return self
        return replace(self, spec=spec, changes=together)

    def first_that_works(self, steps: Sequence[Mapping[str, Any]], works: Callable[[Self], bool]) -> Self | None:
        """Return the candidate for the first step that works, by bisection. Each step must go further than the last."""

        def is_enough(step: Mapping[str, Any]) -> bool:
            return works(self.adjusted(step))

        if works(self):
            return self
        furthest = self.adjusted(steps[-1]) if steps else self
        if furthest is self or not works(furthest):
            return None
        return self.adjusted(steps[bisect_left(steps, True, hi=len(steps) - 1, key=is_enough)])

    def each(self, key: str, values: Iterable[Any]) -> Iterator[Self]:
        """Yield this candidate, and then one for each of the values if the key may change."""
        yield self
        if self.may_change(key):
            yield from (self.adjusted({key: value}) for value in values)


@dataclass(frozen=True)
class Aimed(Generic[S]):
    """The result of `aim`, which includes that of `fit`."""

    candidate: Candidate[S]
    keys: Sequence[str]  # those that `aim` chose
    report: Problem | None  # None if the spec has errors, so that no game could be simulated


def in_mm(length: float) -> str:
    return f"{length:g} mm"


def _as_written(value: Any) -> Any:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, int) else value

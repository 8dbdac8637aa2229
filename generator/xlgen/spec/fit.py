"""The key `fit`: which keys xlgen may adjust, what it changed, and which values to blame if that is not enough.

The search for values that work is each game's own, and is passed in. It also chooses the values for `aim`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from pydantic import ValidationError

from xlgen.model.problems import Problem, Refusal, errors_in
from xlgen.model.wording import listed, suggest
from xlgen.spec.layers import Layers, is_within, key_path, leaves, pruned, sets
from xlgen.spec.model import Spec
from xlgen.spec.yamlfile import KeyPath, YamlFile, in_one_line


class Adjusted(NamedTuple):
    """The result of a search: a spec that works, or else the nearest one."""

    spec: Spec
    changes: Mapping[str, Any]  # by dotted key
    obstacles: list[Problem]  # the errors that remain
    aimed: Sequence[str] = ()  # the keys that `aim` chose
    aim_report: Problem | None = None


class Search(Protocol):
    def __call__(self, written: dict[str, Any], may_change: Callable[[str], bool], *, quick: bool) -> Adjusted:
        """Adjust the merged values of a spec. A quick search leaves out the steps that take time."""


@dataclass(frozen=True)
class Fitting:
    spec: Spec
    layers: Layers
    keys: Sequence[str]  # those that the search can change, in the order in which they are reported
    search: Search

    def changes(self) -> tuple[dict[str, Any], list[Problem]]:
        """Return the new values by their keys, and a note on each. Raise a Refusal if no values work."""
        self._check_listed_keys()
        adjusted = self._adjust(self.layers, self.spec.fit)
        if adjusted.obstacles and self.spec.fit:
            raise Refusal(*map(self.layers.locate, self._explain(adjusted.obstacles)))
        keys = [key for key in adjusted.changes if _value_of(adjusted.spec, key) != _value_of(self.spec, key)]
        fitted = [key for key in sorted(keys, key=self._rank) if key not in adjusted.aimed]
        notes = [self._note(key, adjusted.changes[key]) for key in fitted]
        if adjusted.aim_report:
            notes.insert(0, self.layers.locate(adjusted.aim_report))
        return {key: adjusted.changes[key] for key in (*fitted, *adjusted.aimed)}, notes

    def with_hint(self, problems: list[Problem]) -> list[Problem]:
        """Return the problems, with `fit: yes` as the first error's first advice if it would resolve them all."""
        errors = errors_in(problems)
        if not errors or self.spec.fit or len(self.layers.documents) == 1:
            return problems
        adjusted = self._adjust(self.layers, fit=True, quick=True)
        if adjusted.spec == self.spec or adjusted.obstacles:
            return problems
        alternative = f", or {errors[0].remedy}" if errors[0].remedy else ""
        hinted = replace(errors[0], remedy=f"add `fit: yes` to let xlgen adjust the other keys{alternative}")
        return [hinted if problem is errors[0] else problem for problem in problems]

    def _adjust(self, layers: Layers, fit: bool | tuple[str, ...], *, quick: bool = False) -> Adjusted:
        def may_change(key: str) -> bool:
            if isinstance(fit, tuple):
                return any(is_within(key, listed) for listed in fit)
            return fit and not any(sets(document.data, key) for document in own)

        own = _own_files(layers)
        return self.search(layers.merged(), may_change, quick=quick)

    def _rank(self, key: str) -> int:
        return next(index for index, listed in enumerate(self.keys) if is_within(key, listed))

    def _check_listed_keys(self) -> None:
        listed = self.spec.fit if isinstance(self.spec.fit, tuple) else ()
        problems = []
        for index, key in enumerate(listed):
            section, _, number = key.rpartition(".")
            is_entry = number.isdigit() and section in self.keys and isinstance(_value_of(self.spec, section), dict)
            if not is_entry and not any(is_within(known, key) for known in self.keys):
                cause = f"fit cannot adjust `{key[:40]}`"
                remedy = suggest(key, self.keys)
                problems.append(self.layers.locate(Problem(cause, remedy, (f"fit.{index}", "fit"))))
        if problems:
            raise Refusal(*problems)

    def _note(self, key: str, value: Any) -> Problem:
        before = dict(leaves(self.layers.merged())).get(key_path(key))
        if before is None:
            message = f"fit: set {key} to {in_one_line(value)}"
        else:
            message = f"fit: changed {key} from {in_one_line(before)} to {in_one_line(value)}"
        return self.layers.locate(Problem(message, keys=("fit",), severity="note"))

    def _explain(self, obstacles: list[Problem]) -> Iterator[Problem]:
        """Yield the errors of a spec that cannot be made to work."""
        if isinstance(self.spec.fit, tuple):
            advice = f"fit may only adjust {', '.join(self.spec.fit)}, and that is not enough"
            yield from _with_advice(obstacles, advice)
            return
        if len(_own_files(self.layers)) == len(self.layers.documents):
            yield from _with_advice(
                obstacles, "this spec inherits nothing, so list in `fit` the keys that xlgen may adjust"
            )
            return
        culprits, obstacles = self._smallest_conflict(obstacles)
        keys = tuple(".".join(path) for path in culprits)
        if len(culprits) < 2:
            for obstacle in obstacles:
                yield replace(obstacle, keys=tuple(dict.fromkeys((*keys, *obstacle.keys))))
            return
        *others, last = (f"`{key}: {in_one_line(value)}`" for key, value in zip(keys, culprits.values(), strict=True))
        obstacle = max(obstacles, key=lambda obstacle: len(set(keys) & set(obstacle.keys)))
        # The obstacle's own remedy would name keys that were adjusted already.
        message = f"{', '.join(others)} and {last} contradict each other, whatever the other keys are set to"
        yield Problem(f"{message}: {obstacle.cause}", "change one of them, or leave it out", keys)

    def _smallest_conflict(self, obstacles: list[Problem]) -> tuple[dict[KeyPath, Any], list[Problem]]:
        """Return the user's values that fail together but work without any one of them, and the errors they cause."""
        own = _own_files(self.layers)
        inherited = self.layers.documents[len(own) :]
        values = {path: value for document in reversed(own) for path, value in leaves(document.data)}
        suspects = {path: value for path, value in values.items() if path[0] not in Spec.model_fields}
        harmless: list[KeyPath] = []
        for path in suspects:
            rest = (replace(document, data=pruned(document.data, [*harmless, path])) for document in own)
            try:
                remaining = self._adjust(Layers((*rest, *inherited)), fit=True).obstacles
            except ValidationError:
                continue
            if remaining:
                harmless.append(path)
                obstacles = remaining
        return {path: value for path, value in suspects.items() if path not in harmless}, obstacles


def aim_may_change(layers: Layers, key: str) -> bool:
    """Return whether `aim` may choose the key: neither a file with an `aim` nor one that extends it sets the key."""
    furthest = max(index for index, document in enumerate(layers.documents) if "aim" in document.data)
    return not any(sets(document.data, key) for document in layers.documents[: furthest + 1])


def _own_files(layers: Layers) -> tuple[YamlFile, ...]:
    """Return the files whose values `fit: yes` keeps: the nearest one that sets `fit`, and those that extend it."""
    setters = (index for index, document in enumerate(layers.documents) if document.data.get("fit") is not None)
    nearest = next(setters, 0) if layers.merged().get("fit") else 0
    return layers.documents[: nearest + 1]


def _value_of(spec: Spec, key: str) -> Any:
    """Return a key's validated value, in which 120 cm equals 1200 mm."""
    value: Any = spec
    for name in key_path(key):
        value = value.get(int(name)) if isinstance(value, dict) else getattr(value, name)
    return value


def _with_advice(obstacles: list[Problem], advice: str) -> list[Problem]:
    *others, last = obstacles
    return [*others, replace(last, remedy=listed(last.remedy, advice))]

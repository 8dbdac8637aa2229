"""`fit`: which keys may give way, what did, and whose fault it is if that is not enough."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from xlgen.games.attempt import Attempt
from xlgen.job import Job
from xlgen.model.problems import Problem, Refusal, errors_in
from xlgen.model.wording import suggest
from xlgen.spec.layers import Layers, is_within, key_path, leaves, pruned, sets
from xlgen.spec.model import Spec
from xlgen.spec.written import in_one_line
from xlgen.spec.yamlfile import KeyPath, YamlFile
from xlgen.targets import DEFAULT_TARGETS


def give_way(job: Job) -> tuple[dict[str, Any], list[Problem]]:
    """The new values by their keys, and a note on each. Raises Refusal if no values will do."""
    _check_named_keys(job)
    start = _start(job, job.layers, job.spec.fit)
    nearest = job.game.fitter.fit(start)
    if obstacles := job.game.fitter.obstacles(nearest):
        raise Refusal(*map(job.layers.locate, _blame(job, obstacles)))
    keys = [key for key in nearest.changes if _read(nearest.spec, key) != _read(start.spec, key)]
    keys.sort(key=partial(_rank, job.game.fitter.keys))
    changes = {key: nearest.changes[key] for key in keys}
    notes = [_note(key, start.written, value) for key, value in changes.items()]
    return changes, list(map(job.layers.locate, notes))


def with_fit_hint(job: Job, problems: list[Problem]) -> list[Problem]:
    """The problems, of which the last error says so if `fit: yes` would mend them all."""
    errors = errors_in(problems)
    if not errors or job.spec.fit or len(job.layers.documents) == 1:
        return problems
    start = replace(_start(job, job.layers, fit=True), hasty=True)
    nearest = job.game.fitter.fit(start)
    if nearest.spec == start.spec or job.game.fitter.obstacles(nearest):
        return problems
    hinted = replace(errors[-1], message=f"{errors[-1].message}; or add `fit: yes`, and xlgen adjusts the rest")
    return [hinted if problem is errors[-1] else problem for problem in problems]


def _start(job: Job, layers: Layers, fit: bool | tuple[str, ...]) -> Attempt[Any]:
    written = layers.merged()
    spec = job.game.spec.model_validate(written)
    return Attempt(
        spec=spec,
        original=spec,
        written=written,
        may_change=_permission(layers, fit),
        resources=job.resources,
        media=partial(job.media, DEFAULT_TARGETS),  # whatever this run makes, so that every run has the same game
    )


def _permission(layers: Layers, fit: bool | tuple[str, ...]) -> Callable[[str], bool]:
    if isinstance(fit, tuple):
        return lambda key: any(is_within(key, named) for named in fit)
    own = _own_files(layers)
    return lambda key: not any(sets(document.data, key) for document in own)


def _own_files(layers: Layers) -> tuple[YamlFile, ...]:
    """The nearest file that asks for `fit`, and the files that extend it."""
    asking = (index for index, document in enumerate(layers.documents) if document.data.get("fit") is not None)
    nearest = next(asking, 0) if layers.merged().get("fit") else 0
    return layers.documents[: nearest + 1]


def _rank(order: Sequence[str], key: str) -> int:
    return next(index for index, listed in enumerate(order) if is_within(key, listed))


def _check_named_keys(job: Job) -> None:
    order = job.game.fitter.keys
    named = job.spec.fit if isinstance(job.spec.fit, tuple) else ()
    problems = []
    for index, key in enumerate(named):
        section, _, number = key.rpartition(".")
        is_entry = number.isdigit() and section in order and isinstance(_read(job.spec, section), dict)
        if not is_entry and not any(is_within(listed, key) for listed in order):
            message = f"fit: `{key[:40]}` is no key that can give way; {suggest(key, order)}"
            problems.append(job.layers.locate(Problem(message, (f"fit.{index}", "fit"))))
    if problems:
        raise Refusal(*problems)


def _read(spec: Spec, key: str) -> Any:
    """The value as the spec has understood it, so that 120 cm equals 1200 mm."""
    value: Any = spec
    for name in key_path(key):
        value = value.get(int(name)) if isinstance(value, dict) else getattr(value, name)
    return value


def _note(key: str, written: Mapping[str, Any], value: Any) -> Problem:
    before = dict(leaves(written)).get(key_path(key))
    message = f"fit: {key} gave way from {in_one_line(before)} to {in_one_line(value)}"
    if before is None:
        message = f"fit: {key} was not set, and is now {in_one_line(value)}"
    return Problem(message, ("fit",), severity="note")


def _blame(job: Job, obstacles: list[Problem]) -> Iterator[Problem]:
    """The errors of a spec that cannot be made to fit."""
    if isinstance(job.spec.fit, tuple):
        yield from _with_advice(obstacles, f"fit lets only {', '.join(job.spec.fit)} give way, and that is not enough")
        return
    if len(_own_files(job.layers)) == len(job.layers.documents):
        yield from _with_advice(obstacles, "this spec inherits nothing, so list in `fit` the keys that may give way")
        return
    culprits, obstacles = _conflict(job, obstacles)
    keys = tuple(".".join(path) for path in culprits)
    if len(culprits) < 2:
        yield from (replace(obstacle, keys=tuple(dict.fromkeys((*keys, *obstacle.keys)))) for obstacle in obstacles)
        return
    *others, last = (f"`{key}: {in_one_line(value)}`" for key, value in zip(keys, culprits.values(), strict=True))
    obstacle = max(obstacles, key=lambda obstacle: len(set(keys) & set(obstacle.keys)))
    cause = obstacle.message.partition("; ")[0]  # its advice would name keys that have given way already
    message = f"{', '.join(others)} and {last} contradict each other, and no other key can make up for it: {cause}"
    yield Problem(f"{message}; change one of them, or leave it out", keys)


def _with_advice(obstacles: list[Problem], advice: str) -> list[Problem]:
    *others, last = obstacles
    return [*others, replace(last, message=f"{last.message}; {advice}")]


def _conflict(job: Job, obstacles: list[Problem]) -> tuple[dict[KeyPath, Any], list[Problem]]:
    """The user's values that cannot go together, though they can without any one of them; and what then goes wrong."""
    own = _own_files(job.layers)
    inherited = job.layers.documents[len(own) :]
    values = {path: value for document in reversed(own) for path, value in leaves(document.data)}
    suspects = {path: value for path, value in values.items() if path[0] not in Spec.model_fields}
    innocent: list[KeyPath] = []
    for path in suspects:
        rest = (replace(document, data=pruned(document.data, [*innocent, path])) for document in own)
        try:
            start = _start(job, Layers((*rest, *inherited)), fit=True)
        except ValidationError:
            continue
        if remaining := job.game.fitter.obstacles(job.game.fitter.fit(start)):
            innocent.append(path)
            obstacles = remaining
    return {path: value for path, value in suspects.items() if path not in innocent}, obstacles

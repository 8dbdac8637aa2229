"""Joins a spec's `fit` and `aim` to its game's search for values that work."""

from collections.abc import Callable
from functools import partial
from typing import Any

from xlgen.games.candidate import Candidate
from xlgen.job import Job
from xlgen.spec.fit import Adjusted, Fitting, aim_may_change
from xlgen.targets import DEFAULT_TARGETS
from xlgen.targets.planner import media


def fitting(job: Job) -> Fitting:
    return Fitting(job.spec, job.layers, job.game.fitter.keys, partial(_search, job))


def _search(job: Job, written: dict[str, Any], may_change: Callable[[str], bool], *, quick: bool) -> Adjusted:
    spec = job.game.spec.model_validate(written)
    start = Candidate(
        spec=spec,
        original=spec,
        written=written,
        may_change=may_change,
        resources=job.resources,
        media=partial(media, job.settings, DEFAULT_TARGETS),  # all targets, so that --target cannot change the result
        quick=quick,
    )
    fitter = job.game.fitter
    if quick or not spec.aim:
        nearest = fitter.fit(start)
        return Adjusted(nearest.spec, nearest.changes, fitter.obstacles(nearest))
    aimed = fitter.aim(start, partial(aim_may_change, job.layers))
    nearest = aimed.candidate
    return Adjusted(nearest.spec, nearest.changes, fitter.obstacles(nearest), aimed.keys, aimed.report)

"""Proves that a designed game can be played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from xlgen.fitting import fitting
from xlgen.job import Job
from xlgen.model.problems import Problem
from xlgen.model.proofs import AnyProof, Effort
from xlgen.targets.planner import media

latest_proof: dict[object, AnyProof] = {}  # under --watch, a changed word needs no new proof of the rules


def prove(job: Job, designed: Any, effort: Effort, targets: Sequence[str] = ("press",)) -> AnyProof:
    """Return the proof of the game's rules, together with the claims about its pieces."""
    proof = _prove_rules(job, designed, effort)
    about_pieces = job.game.prove_set(designed, job.resources, partial(media, job.settings, targets))
    return replace(proof, claims=(*proof.claims, *about_pieces))


def objections(job: Job, proof: AnyProof) -> list[Problem]:
    """Return an error or a warning for each claim that does not hold, at its place in the spec."""
    return fitting(job).with_hint([job.layers.locate(problem) for problem in proof.problems()])


def _prove_rules(job: Job, designed: Any, effort: Effort) -> AnyProof:
    profile = job.resources.profile
    question = repr(designed), profile, effort
    if question not in latest_proof:
        latest_proof.clear()
        latest_proof[question] = job.game.prove(designed, profile, effort)
    return latest_proof[question]

"""Proves that a designed game can be played."""

from dataclasses import replace
from functools import partial
from typing import Any

from xlgen.job import Job
from xlgen.model.problems import Problem
from xlgen.model.proofs import AnyProof, Effort
from xlgen.targets import DEFAULT_TARGETS

latest_proof: dict[object, AnyProof] = {}  # under --watch, a changed word needs no new proof of the rules


def prove(job: Job, designed: Any, effort: Effort) -> AnyProof:
    """Return the proof of the game's rules, together with the claims about its physical set."""
    proof = _prove_rules(job, designed, effort)
    set_claims = job.game.prove_set(designed, job.resources, partial(job.media, DEFAULT_TARGETS))
    return replace(proof, claims=(*proof.claims, *set_claims))


def objections(job: Job, proof: AnyProof) -> list[Problem]:
    """Return an error or a warning for each claim that does not hold, at its place in the spec."""
    return job.fitting.with_hint([job.layers.locate(problem) for problem in proof.problems()])


def _prove_rules(job: Job, designed: Any, effort: Effort) -> AnyProof:
    profile = job.resources.profile
    question = repr(designed), profile, effort
    if question not in latest_proof:
        latest_proof.clear()
        latest_proof[question] = job.game.prove(designed, profile, effort)
    return latest_proof[question]

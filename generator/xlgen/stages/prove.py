"""From a design to its proof."""

from dataclasses import replace
from functools import partial
from typing import Any

from xlgen.model.problems import Problem
from xlgen.model.proofs import Effort, Proof
from xlgen.stages.load.fitting import with_fit_hint
from xlgen.stages.load.job import Job
from xlgen.targets import DEFAULT_TARGETS

latest_proof: dict[object, Proof] = {}  # for --watch


def prove(job: Job, design: Any, effort: Effort) -> Proof:
    """The game's proof, with the claims about its drawn set."""
    profile = job.resources.profile
    question = repr(design), profile, effort
    proof = latest_proof.get(question)
    if proof is None:
        proof = job.game.prove(design, profile, effort)
        latest_proof.clear()
        latest_proof[question] = proof
    about_the_set = job.game.prove_set(design, job.resources, partial(job.media, DEFAULT_TARGETS))
    return replace(proof, claims=(*proof.claims, *about_the_set))


def objections(job: Job, proof: Proof) -> list[Problem]:
    """The claims that do not hold, each at its place in the spec."""
    return with_fit_hint(job, [job.layers.locate(problem) for problem in proof.problems()])

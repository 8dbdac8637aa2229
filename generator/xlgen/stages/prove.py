"""From a design to its proof."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from xlgen.model.problems import Problem
from xlgen.model.proofs import Effort, Proof
from xlgen.stages.design import design
from xlgen.stages.load.fitting import with_fit_hint
from xlgen.stages.load.job import Job
from xlgen.stages.load.options import Options
from xlgen.targets import DEFAULT_TARGETS

latest_proof: dict[object, Proof] = {}  # for --watch


class Groundwork(NamedTuple):
    """What a build works out before it draws."""

    design: Any
    proof: Proof
    has_set_claims: bool

    def whole_proof(self, job: Job) -> Proof:
        return self.proof if self.has_set_claims else _with_set_claims(job, self.design, self.proof)


def groundwork(options: Options, job: Job) -> Groundwork:
    """The claims about the set lay texts out. Where all pieces are drawn, they wait and share that work."""
    designed = design(job)
    if options.only:
        return Groundwork(designed, prove(job, designed, options.proving), has_set_claims=True)
    return Groundwork(designed, _prove_rules(job, designed, options.proving), has_set_claims=False)


def prove(job: Job, designed: Any, effort: Effort) -> Proof:
    """The game's proof, with the claims about its drawn set."""
    return _with_set_claims(job, designed, _prove_rules(job, designed, effort))


def _prove_rules(job: Job, designed: Any, effort: Effort) -> Proof:
    profile = job.resources.profile
    question = repr(designed), profile, effort
    proof = latest_proof.get(question)
    if proof is None:
        proof = job.game.prove(designed, profile, effort)
        latest_proof.clear()
        latest_proof[question] = proof
    return proof


def _with_set_claims(job: Job, designed: Any, proof: Proof) -> Proof:
    about_the_set = job.game.prove_set(designed, job.resources, partial(job.media, DEFAULT_TARGETS))
    return replace(proof, claims=(*proof.claims, *about_the_set))


def objections(job: Job, proof: Proof) -> list[Problem]:
    """The claims that do not hold, each at its place in the spec."""
    return with_fit_hint(job, [job.layers.locate(problem) for problem in proof.problems()])

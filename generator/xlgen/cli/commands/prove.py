"""`xlgen prove`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from xlgen.cli.shared import EFFORT, FOLDER, SEED, SPECS, named_specs, tell
from xlgen.model.proofs import Effort
from xlgen.support import limits


@click.command()
@SPECS
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with each spec's proof.json.")
@click.option("--out", type=FOLDER, metavar="DIR", help="Write proof.json, proof.pdf and the evidence.")
@click.option("--games", type=click.IntRange(0, limits.GAMES), metavar="N", help="Games to simulate at each table.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="The seed of the simulation.")
@click.option("--optimal", is_flag=True, help="Masters: find the least total of rows over all codes.")
@EFFORT
def prove(specs: Sequence[str], as_json: bool, out: Path | None, effort: int, **rest: Any) -> None:
    """Prove that the games can be played, and simulate them."""
    from xlgen import build as flow
    from xlgen.games.report import summary
    from xlgen.model.problems import settle
    from xlgen.stages.prove import objections

    results = flow.prove_specs(named_specs(specs), Effort(budgets=effort, **rest), out, tell)
    if as_json:
        click.echo(json.dumps([proof.as_json() for _, proof in results], indent=2))
    else:
        summaries = [summary(job.game, proof, title=job.resources.title, name=job.name) for job, proof in results]
        click.echo("\n\n".join(summaries))
    settle([problem for job, proof in results for problem in objections(job, proof)], tell)

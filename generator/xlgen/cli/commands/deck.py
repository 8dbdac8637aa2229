"""`xlgen deck`."""

import click

from xlgen.cli.shared import SEED, named_specs, tell


@click.command()
@click.argument("spec")
@click.option("--seed", type=SEED, metavar="N", help="In place of the spec's deck.seed.")
@click.option("--effort", type=click.IntRange(0, 100_000), metavar="N", help="How long to search; a build uses 10.")
def deck(spec: str, seed: int | None, effort: int | None) -> None:
    """Design a Shades deck afresh, and print it as CSV."""
    from xlgen.games.shades.redesign import redesign
    from xlgen.model.problems import settle
    from xlgen.stages.check import checked
    from xlgen.stages.load.options import Options
    from xlgen.stages.prove import objections

    (job,) = checked(named_specs([spec]), Options(), tell)
    proof = redesign(job.spec, job.resources.profile, seed, effort)
    click.echo(proof.evidence["deck.csv"], nl=False)
    tell(f"The closest pair is {proof.facts['closest_pair']['delta_e']:.2f} dE2000 apart.")
    settle(objections(job, proof), tell)

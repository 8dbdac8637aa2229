"""`xlgen play`."""

import click

from xlgen.cli.shared import SEED, named_specs, tell


@click.command()
@click.argument("spec")
@click.option("--seed", type=SEED, default=1, metavar="N", help="Another seed gives another game.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="How many play.")
def play(spec: str, seed: int, players: int | None) -> None:
    """Print one simulated game, move by move."""
    from xlgen.stages.check import checked
    from xlgen.stages.design import design
    from xlgen.stages.load.options import Options

    (job,) = checked(named_specs([spec]), Options(), tell)
    for line in job.game.narrate(design(job), job.resources.profile, seed, players):
        click.echo(line)

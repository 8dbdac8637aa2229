"""`xlgen compare`."""

import json
from collections.abc import Sequence
from typing import Any

import click

from xlgen.cli.shared import SEED, SPECS, named_specs, tell
from xlgen.model.proofs import Effort
from xlgen.support import limits


@click.command()
@SPECS
@click.option("--vary", multiple=True, metavar="KEY=A,B,C", help="Try each of these values. Repeatable.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Shades: how many play; else a full table.")
@click.option("--skill", default="beginner", show_default=True, metavar="NAME", help="Which model players.")
@click.option("--games", type=click.IntRange(0, limits.GAMES), metavar="N", help="Games to simulate for each variant.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="The seed of the simulation.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with each variant's proof and problems.")
def compare(specs: Sequence[str], vary: Sequence[str], skill: str, as_json: bool, **rest: Any) -> None:
    """Set variants side by side: are they playable, how hard and how long?"""
    from xlgen.compare import compare_specs, remarks, tables

    variants = compare_specs(named_specs(specs), vary, Effort(skill=skill.lower(), **rest))
    if as_json:
        click.echo(json.dumps([variant.as_json() for variant in variants], indent=2))
        tell(*remarks(variants, ["note"]))
    else:
        click.echo(tables(variants, skill.lower()))
        tell(*remarks(variants, ["note", "warning", "error"]))

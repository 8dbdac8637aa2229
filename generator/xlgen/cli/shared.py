"""The options and helpers that several commands have."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from xlgen.model.papers import PAPERS
from xlgen.support import limits
from xlgen.targets import DEFAULT_TARGETS

if TYPE_CHECKING:
    from xlgen.stages.load.names import Specs

SPECS = click.argument("specs", nargs=-1, metavar="[SPEC]...")
SHOP = click.option("--shop", metavar="NAME", help="A preset, such as generic or sra3, or the path of your own.")
PAPER = click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="The paper at home.")
TARGET = click.option(
    "--target", type=click.Choice(DEFAULT_TARGETS, case_sensitive=False), help="Only the files for this."
)
SEED = click.IntRange(0, 2**32 - 1)
FOLDER = click.Path(path_type=Path, readable=False)
EFFORT = click.option(
    "--effort", type=click.IntRange(1, limits.EFFORT), default=1, metavar="N", help="Masters: search N times as long."
)


def tell(*messages: object) -> None:
    for message in messages:
        click.echo(message, err=True)


def named_specs(names: Sequence[str]) -> "Specs":
    from xlgen.stages.load.names import named

    return named(names)

"""The options and helpers that several commands have."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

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
    """Print to standard error. If that is full or gone, the work goes on and the exit status speaks for it."""
    try:
        for message in messages:
            click.echo(message, err=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail on it once more as it ends."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def named_specs(names: Sequence[str]) -> "Specs":
    from xlgen.stages.load.names import named

    return named(names)

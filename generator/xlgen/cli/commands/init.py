"""`xlgen init`."""

from pathlib import Path

import click

from xlgen.cli.shared import FOLDER, tell


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def init(folder: Path) -> None:
    """Write editable specs and texts to DIR/specs/. Files that exist stay as they are."""
    from xlgen.output.starter import write_starter

    for path, written in write_starter(folder / "specs", tell).items():
        click.echo(f"{'wrote' if written else 'kept '} {path}")

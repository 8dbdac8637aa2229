"""`xlgen build`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from xlgen.cli.shared import EFFORT, FOLDER, PAPER, SHOP, SPECS, TARGET, named_specs, tell
from xlgen.model.pieces import REPRINT
from xlgen.model.wording import counted
from xlgen.support import limits

if TYPE_CHECKING:
    from xlgen.build import Built
    from xlgen.stages.load.job import Job
    from xlgen.stages.load.options import Options


def _card_numbers(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, ...]:
    if text is None:
        return ()
    words = text.replace(",", " ").split()
    if not words or not all(word.isdecimal() and len(word) < 10 for word in words):
        raise click.BadParameter(f"expected the numbers of cards, such as 3,17, but found `{text[:40]}`")
    return tuple(dict.fromkeys(map(int, words)))


@click.command()
@SPECS
@click.option("--out", type=FOLDER, metavar="DIR", default="output", show_default=True, help="Where to write.")
@click.option("--lang", multiple=True, metavar="CODE", help="Only this language. Repeatable.")
@TARGET
@click.option("--only", multiple=True, metavar="PIECE", help="Only this piece: cards, rules, board, ... Repeatable.")
@SHOP
@PAPER
@click.option("--png", type=click.IntRange(1, limits.PNG_DPI), metavar="DPI", help="Also write each face as a PNG.")
@click.option("--cards", callback=_card_numbers, metavar="N,N", help="Only these cards, as reprint.pdf.")
@EFFORT
@click.option("--watch", is_flag=True, help="Build again whenever a file that it reads changes.")
def build(specs: Sequence[str], out: Path, lang: Sequence[str], only: Sequence[str], watch: bool, **rest: Any) -> None:
    """Check, prove and draw the games."""
    from xlgen import build as flow
    from xlgen.stages.load.options import Options

    options = Options(languages=tuple(map(str.lower, lang)), only=tuple(map(str.lower, only)), **rest)
    if not watch:
        _report(flow.build_specs(named_specs(specs), out, options, tell), out, options)
        return

    from xlgen.watch import Watcher

    def build_one(job: "Job", read: list[Path]) -> None:
        _report(flow.build_job(job, out, options, tell, read=read), out, options)

    Watcher(specs, options, build_one, tell).keep_building()


def _report(built: "Built", out: Path, options: "Options") -> None:
    for name, files in built.items():
        if options.cards:
            reprints = [file.parent for file in files if file.stem == REPRINT]
            folders = " and ".join(str(folder) for folder in reprints if folder.name in options.targets)
            click.echo(f"{name}: {counted(len(options.cards), 'card')} to reprint, in {folders}")
        else:
            click.echo(f"{name}: proved playable, {counted(len(files), 'file')} in {out / name}")
    if not options.cards:
        click.echo(f"See {out / 'index.html'}")

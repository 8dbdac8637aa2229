"""`xlgen build`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from xlgen.cli.shared import EFFORT, FOLDER, PAPER, SHOP, SPECS, TARGET, named_specs, tell
from xlgen.model.wording import counted
from xlgen.support import limits

if TYPE_CHECKING:
    from xlgen.stages.load.names import Specs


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
@click.option("--watch", is_flag=True, help="Build again whenever a spec, a deck or a text changes.")
def build(specs: Sequence[str], out: Path, lang: Sequence[str], only: Sequence[str], watch: bool, **rest: Any) -> None:
    """Check, prove and draw the games."""
    from xlgen import build as flow
    from xlgen.stages.load.options import Options

    options = Options(tuple(map(str.lower, lang)), only=tuple(map(str.lower, only)), **rest)

    def run(chosen: "Specs") -> None:
        for name, files in flow.build_specs(chosen, out, options, tell).items():
            click.echo(f"{name}: proved playable, {counted(len(files), 'file')} in {out / name}")
        click.echo(f"See {out / 'index.html'}")

    if watch:
        from xlgen.watch import keep_building

        keep_building(specs, run, tell)
    else:
        run(named_specs(specs))

"""The commands. Each imports what it needs when it runs, so that --help is instant."""

import atexit
import gc
import json
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from xlgen import __version__
from xlgen.model.papers import PAPERS
from xlgen.model.problems import Misuse, Refusal, has_error
from xlgen.model.proofs import Effort
from xlgen.model.wording import counted
from xlgen.support import limits
from xlgen.targets import DEFAULT_TARGETS

if TYPE_CHECKING:
    from xlgen.stages.load.names import Specs

_SPECS = click.argument("specs", nargs=-1, metavar="[SPEC]...")
_SHOP = click.option("--shop", metavar="NAME", help="generic, meinspiel, drivethrucards, or the path of a preset.")
_PAPER = click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="The paper at home.")
_TARGET = click.option(
    "--target", type=click.Choice(DEFAULT_TARGETS, case_sensitive=False), help="Only the files for this."
)
_SEED = click.IntRange(0, 2**32 - 1)
_FOLDER = click.Path(path_type=Path, readable=False)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            tell(*refusal.problems)
            ctx.exit(1)
        except Misuse as misuse:
            raise click.UsageError(str(misuse)) from misuse


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="xlgen")
def xlgen() -> None:
    """Check, prove and print games from YAML specs.

    A SPEC is a file or a built-in name (shades, masters). With none, xlgen takes ./specs/*.yaml, or else the
    built-in specs.
    """


@xlgen.command()
@_SPECS
@click.option("--out", type=_FOLDER, metavar="DIR", default="output", show_default=True, help="Where to write.")
@click.option("--lang", multiple=True, metavar="CODE", help="Only this language. Repeatable.")
@_TARGET
@click.option("--only", multiple=True, metavar="PIECE", help="Only this piece: cards, rules, board, ... Repeatable.")
@_SHOP
@_PAPER
@click.option("--png", type=click.IntRange(1, limits.PNG_DPI), metavar="DPI", help="Also write each face as a PNG.")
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
        run(_named(specs))


@xlgen.command()
@_SPECS
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
@_TARGET
@_SHOP
@_PAPER
def check(specs: Sequence[str], as_json: bool, **rest: Any) -> None:
    """Report every problem in the specs, and write nothing."""
    from xlgen import build as flow
    from xlgen.stages.load.options import Options

    problems = flow.check_specs(chosen := _named(specs), Options(**rest))
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        tell(*problems)
        if not has_error(problems):
            click.echo(f"{counted(len(chosen), 'spec')} checked: no errors, {counted(len(problems), 'warning')}")
    sys.exit(int(has_error(problems)))


@xlgen.command()
@_SPECS
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with each spec's proof.json.")
@click.option("--out", type=_FOLDER, metavar="DIR", help="Write proof.json, proof.pdf and the evidence.")
@click.option("--games", type=click.IntRange(0, 1_000_000), metavar="N", help="Games to simulate at each table.")
@click.option("--seed", type=_SEED, default=1, metavar="N", help="The seed of the simulation.")
@click.option("--optimal", is_flag=True, help="Masters: find the least total of rows over all codes.")
def prove(specs: Sequence[str], as_json: bool, out: Path | None, **effort: Any) -> None:
    """Prove that the games can be played, and simulate them."""
    from xlgen import build as flow
    from xlgen.games.report import summary
    from xlgen.model.problems import settle
    from xlgen.stages.prove import objections

    results = flow.prove_specs(_named(specs), Effort(**effort), out, tell)
    if as_json:
        click.echo(json.dumps([proof.as_json() for _, proof in results], indent=2))
    else:
        click.echo(
            "\n\n".join(summary(job.game, proof, title=job.resources.title, name=job.name) for job, proof in results)
        )
    settle([problem for job, proof in results for problem in objections(job, proof)], tell)


@xlgen.command()
@click.argument("spec")
@click.option("--seed", type=_SEED, default=1, metavar="N", help="Another seed gives another game.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="How many play.")
def play(spec: str, seed: int, players: int | None) -> None:
    """Print one simulated game, move by move."""
    from xlgen.stages.check import checked
    from xlgen.stages.design import design
    from xlgen.stages.load.options import Options

    (job,) = checked(_named([spec]), Options(), tell)
    for line in job.game.narrate(design(job), seed, players):
        click.echo(line)


@xlgen.command()
@click.argument("spec")
@click.option("--seed", type=_SEED, metavar="N", help="In place of the spec's deck.seed.")
@click.option("--effort", type=click.IntRange(0, 100_000), metavar="N", help="How long to search; a build uses 10.")
def deck(spec: str, seed: int | None, effort: int | None) -> None:
    """Design a Shades deck afresh, and print it as CSV."""
    from xlgen.games.shades.redesign import redesign
    from xlgen.model.problems import settle
    from xlgen.stages.check import checked
    from xlgen.stages.load.options import Options
    from xlgen.stages.prove import objections

    (job,) = checked(_named([spec]), Options(), tell)
    proof = redesign(job.spec, job.resources.profile, seed, effort)
    click.echo(proof.evidence["deck.csv"], nl=False)
    tell(f"The closest pair is {proof.facts['closest_pair']['delta_e']:.2f} dE2000 apart.")
    settle(objections(job, proof), tell)


@xlgen.command()
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=_FOLDER)
@_SHOP
def preflight(pdfs: Sequence[Path], shop: str | None) -> None:
    """Check press files against a shop's needs.

    It checks the PDF/X marks and the output intent, boxes, bleed, fonts, colour spaces, transparency, overprint, the
    ink total, small text and thin lines. It is not a certified PDF/X check.
    """
    from xlgen.formats.preflight import preflight
    from xlgen.spec.files import Files
    from xlgen.spec.shop import load_shop, preset

    needs, failed = load_shop(preset(shop or "generic"), Files()), False
    for path in pdfs:
        try:
            applied, findings = preflight(path.read_bytes(), needs)
        except OSError as error:
            tell(f"{path}: cannot read it: {error.strerror}")
            failed = True
            continue
        tell(*(f"{path}: {finding}" for finding in findings))
        fails = any(finding.fails for finding in findings)
        click.echo(f"{path}: {'fails' if fails else 'passes'} for {applied.name}")
        failed |= fails
    sys.exit(int(failed))


@xlgen.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
def init(folder: Path) -> None:
    """Write editable specs and texts to DIR/specs/. Files that exist stay as they are."""
    from xlgen.output.starter import write_starter

    for path, written in write_starter(folder / "specs").items():
        click.echo(f"{'wrote' if written else 'kept '} {path}")


@xlgen.command()
def schema() -> None:
    """Print the JSON Schema of a spec."""
    from xlgen.games import GAMES, game_named
    from xlgen.spec.schema import schema

    click.echo(json.dumps(schema({name: game_named(name).spec for name in GAMES}), indent=2))


def tell(*messages: object) -> None:
    for message in messages:
        click.echo(message, err=True)


def _named(names: Sequence[str]) -> "Specs":
    from xlgen.stages.load.names import named

    return named(names)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its pool of threads only costs us time and memory
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    atexit.register(gc.freeze)  # there is no point in collecting on the way out
    gc.set_threshold(300_000)  # nearly all that we make lives to the end, so frequent collection finds nothing
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a build that is stopped cleans up
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    xlgen()

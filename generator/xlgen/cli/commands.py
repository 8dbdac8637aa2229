"""The commands. Each imports what it needs when it runs, so that --help answers at once."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from xlgen.cli.console import tell
from xlgen.model import limits
from xlgen.model.papers import PAPERS
from xlgen.model.problems import has_error, warn_or_refuse, without_notes
from xlgen.model.proofs import Effort
from xlgen.model.wording import counted
from xlgen.targets import DEFAULT_TARGETS

if TYPE_CHECKING:
    from xlgen.job import Job
    from xlgen.options import Options
    from xlgen.output.folder import Update
    from xlgen.spec.shop import Shop

SPECS = click.argument("specs", nargs=-1, metavar="[SPEC]...")
SHOP = click.option("--shop", metavar="NAME", help="A preset, such as generic or sra3, or the path of your own.")
PAPER = click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="The paper at home.")
TARGET = click.option(
    "--target", type=click.Choice(DEFAULT_TARGETS, case_sensitive=False), help="Only the files for this target."
)
SEED = click.IntRange(0, 2**32 - 1)
FOLDER = click.Path(path_type=Path, readable=False)
EFFORT = click.option(
    "--effort", type=click.IntRange(1, limits.EFFORT), default=1, metavar="N", help="Masters: search N times as long."
)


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
@click.option("--cards", callback=_card_numbers, metavar="N,N", help="Only reprint these lost cards.")
@EFFORT
@click.option("--watch", is_flag=True, help="Build again whenever a file that it reads changes.")
def build(specs: Sequence[str], out: Path, lang: Sequence[str], only: Sequence[str], watch: bool, **rest: Any) -> None:
    """Check, prove and draw the games."""
    from xlgen import build as flow
    from xlgen.options import Options
    from xlgen.spec.names import named

    options = Options(languages=tuple(map(str.lower, lang)), only=tuple(map(str.lower, only)), **rest)
    if not watch:
        _report(flow.build(named(specs), out, options, tell), out, options)
        return

    from xlgen.watch import Watcher

    def build_one(job: "Job", inputs: list[Path]) -> None:
        _report(flow.build_jobs([job], out, options, tell, inputs=inputs), out, options)

    Watcher(specs, options, build_one, tell).keep_building()


def _report(updates: Sequence["Update"], out: Path, options: "Options") -> None:
    for update in updates:
        folder = update.folder
        if options.cards:
            click.echo(f"{folder.parent.name}: {counted(len(options.cards), 'card')} to reprint, in {folder}")
            continue
        click.echo(f"{folder.name}: proved playable, {counted(len(update.record.files), 'file')} in {folder}")
        if gameplay := update.record.summary.gameplay:
            click.echo(f"{folder.name}: {gameplay}")
    if not options.cards:
        click.echo(f"See {out / 'index.html'}")


@click.command()
@SPECS
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
@TARGET
@SHOP
@PAPER
def check(specs: Sequence[str], as_json: bool, **rest: Any) -> None:
    """Report every problem in the specs, and write nothing."""
    from xlgen.options import Options
    from xlgen.spec.names import named
    from xlgen.stages.check import check_specs

    chosen = named(specs)
    found = check_specs(chosen, Options(**rest))
    tell(*(problem for problem in found if problem.severity == "note"))
    problems = without_notes(found)
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        tell(*problems)
        if not has_error(problems):
            click.echo(f"{counted(len(chosen), 'spec')} checked: no errors, {counted(len(problems), 'warning')}")
    sys.exit(int(has_error(problems)))


@click.command()
@SPECS
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with each spec's proof.json.")
@click.option("--out", type=FOLDER, metavar="DIR", help="Write proof.json, proof.pdf and the evidence.")
@click.option("--games", type=click.IntRange(0, limits.GAMES), metavar="N", help="Games to simulate for each skill.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="The seed of the simulation.")
@click.option("--optimal", is_flag=True, help="Masters: find the strategy with the fewest rows on average.")
@EFFORT
def prove(specs: Sequence[str], as_json: bool, out: Path | None, effort: int, **rest: Any) -> None:
    """Prove that the games can be played, and simulate them."""
    from xlgen.games.report import summary
    from xlgen.prove import prove_specs
    from xlgen.spec.names import named
    from xlgen.stages.prove import objections

    results = prove_specs(named(specs), Effort(budgets=effort, **rest), out, tell)
    if as_json:
        click.echo(json.dumps([proof.as_json() for _, proof in results], indent=2))
    else:
        summaries = [summary(job.game, proof, title=job.resources.title, name=job.name) for job, proof in results]
        click.echo("\n\n".join(summaries))
    warn_or_refuse([problem for job, proof in results for problem in objections(job, proof)], tell)


@click.command()
@SPECS
@click.option("--vary", multiple=True, metavar="KEY=A,B,C", help="Try each of these values. Repeatable.")
@click.option(
    "--players",
    type=click.IntRange(1),
    metavar="N",
    help="Shades: the number of players. By default, the most that every variant allows.",
)
@click.option("--skill", default="beginner", show_default=True, metavar="NAME", help="Which model players.")
@click.option("--games", type=click.IntRange(0, limits.GAMES), metavar="N", help="Games to simulate for each variant.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="The seed of the simulation.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with each variant's proof and problems.")
def compare(specs: Sequence[str], vary: Sequence[str], skill: str, as_json: bool, **rest: Any) -> None:
    """Compare how hard and how long variants are."""
    from xlgen.compare import compare_specs, remarks, tables
    from xlgen.spec.names import named

    variants = compare_specs(named(specs), vary, Effort(skill=skill.lower(), **rest))
    if as_json:
        click.echo(json.dumps([variant.as_json() for variant in variants], indent=2))
        tell(*remarks(variants, ["note"]))
    else:
        click.echo(tables(variants, skill.lower()))
        tell(*remarks(variants, ["note", "warning", "error"]))


@click.command()
@click.argument("spec")
@click.option("--seed", type=SEED, default=1, metavar="N", help="Another seed gives another game.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="The number of players.")
def play(spec: str, seed: int, players: int | None) -> None:
    """Print one simulated game, move by move."""
    from xlgen.options import Options
    from xlgen.spec.names import named
    from xlgen.stages.check import load_and_check
    from xlgen.stages.design import design

    (job,) = load_and_check(named([spec]), Options(), tell)
    for line in job.game.narrate(design(job), job.resources.profile, seed, players):
        click.echo(line)


@click.command()
@click.argument("spec")
@click.option("--seed", type=SEED, metavar="N", help="In place of the spec's deck.seed.")
@click.option("--effort", type=click.IntRange(0, 100_000), metavar="N", help="How long to search; a build uses 10.")
def deck(spec: str, seed: int | None, effort: int | None) -> None:
    """Design a Shades deck afresh, and print it as CSV."""
    from xlgen.games.shades.proof import prove_new_deck
    from xlgen.options import Options
    from xlgen.spec.names import named
    from xlgen.stages.check import load_and_check
    from xlgen.stages.prove import objections

    (job,) = load_and_check(named([spec]), Options(), tell)
    proof = prove_new_deck(job.spec, job.resources.profile, seed, effort)
    click.echo(proof.evidence["deck.csv"], nl=False)
    tell(f"The closest pair is {proof.facts.closest_pair.delta_e:.2f} dE2000 apart.")
    warn_or_refuse(objections(job, proof), tell)


@click.command()
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=FOLDER)
@SHOP
def preflight(pdfs: Sequence[Path], shop: str | None) -> None:
    """Check press files against a shop's needs.

    It checks the PDF/X marks and the output intent, boxes, bleed, fonts, colour spaces, transparency, overprint, the
    ink total, small text and thin lines. It needs Ghostscript, and is not a certified PDF/X check.
    """
    from xlgen.spec.files import Files
    from xlgen.spec.shop import load_shop, preset

    files = Files()
    needs = load_shop(preset(shop or "generic"), files)
    tell(*files.warnings)
    passed = [_passes(path, needs) for path in pdfs]
    sys.exit(0 if all(passed) else 1)


def _passes(path: Path, needs: "Shop") -> bool:
    from xlgen.preflight import preflight

    applied, findings = preflight(path, needs)
    tell(*(f"{path}: {finding}" for finding in sorted(findings, key=lambda finding: finding.page)))
    click.echo(f"{path}: {'fails' if findings else 'passes'} for {applied.name}")
    return not findings


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def init(folder: Path) -> None:
    """Write editable specs and texts to DIR/specs/. Files that exist stay as they are."""
    from xlgen.output.starter import write_starter

    for path, written in write_starter(folder / "specs", tell).items():
        click.echo(f"{'wrote' if written else 'kept '} {path}")


@click.command()
def schema() -> None:
    """Print the JSON Schema of a spec."""
    from xlgen.games import GAMES, game_named
    from xlgen.spec.schema import schema

    click.echo(json.dumps(schema({name: game_named(name).spec for name in GAMES}), indent=2))

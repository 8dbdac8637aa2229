"""Measures xlgen in floors, and prints the tables of docs/performance.md."""

import compileall
import contextlib
import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import click

import xlgen
from measure import Rebuild, Work
from xlgen.support.progress import each

HERE = Path(__file__).resolve().parent
XLGEN = [sys.executable, "-m", "xlgen"]


def work(arguments: str, aim: str = "", name: str = "", status: int = 0) -> Work:
    return Work(name or f"`xlgen {arguments}`", [*XLGEN, *arguments.split()], aim, status)


def spec(name: str, game: str, *lines: str) -> str:
    Path(f"{name}.yaml").write_text("\n".join([f"extends: {game}", *lines]))
    return f"{name}.yaml"


def everyday() -> list[Work | Rebuild]:
    watch = [*XLGEN, "build", "--watch"]
    return [
        work("--help", "1 floor"),
        work("check", "4 floors"),
        work("build shades --only cards --target press", "6 floors"),
        work("build", "25 floors, best 11; 300 MB"),
        Rebuild(
            "`--watch`, a word of a rule", watch, "extends: shades\ntexts: {en: {shades-winner: WORD}}", "5 floors"
        ),
        Rebuild("`--watch`, a word of the Shades title", watch, "extends: shades\ntitle: WORD", "5 floors"),
        Rebuild("`--watch`, a word of the Masters title", watch, "extends: masters\ntitle: WORD", "5 floors"),
    ]


def proofs() -> list[Work]:
    classic = spec("classic", "masters", "code: {repeats: true}")
    colours = "colours: [red, yellow, green, blue, white, black, orange, purple]"
    pieces = "pawns: {count: 65, diameter: 60}\npegs: {count: 60, diameter: 18}"
    large = spec("large", "masters", "code: {length: 5, repeats: true}", "rows: 12", colours, pieces)
    bomb = ["a0: &a0 [x, x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]" for n in range(30))]
    return [
        work("prove", "1.5 s"),
        work("prove masters --optimal", "3 s"),
        work(f"prove {classic}", "1 s", "prove classic 4 × 6"),
        work(f"prove {classic} --optimal", "", "the same, `--optimal`"),
        work(f"prove {large}", "10 s; 500 MB", "prove 5 × 8 with repeats, 12 rows"),
        work("deck shades --seed 2", "10 s"),
        work(f"build {spec('bomb', 'shades', *bomb)}", "2 s", "refuse aliases that multiply", 1),
    ]


def growth() -> list[Work]:
    """Pairs: a job, and the same job at ten times the size."""
    jobs = []
    for cards in (49, 490):
        numbers = f"cards: {cards}, parts: 200, values: {{min: 0, max: 100}}"
        name = spec(f"cards-{cards}", "shades", "hand: 3", f"deck: {{{numbers}}}")
        deck = subprocess.run([*XLGEN, "deck", name, "--effort", "1"], capture_output=True, check=True)
        Path(f"{cards}.csv").write_bytes(deck.stdout)
        spec(f"cards-{cards}", "shades", "hand: 3", f"deck: {{{numbers}, file: {cards}.csv}}")
        jobs.append(work(f"build {name} --only cards", name=f"{cards} cards"))
    for scale in (1, 10**0.5):
        table = f"table: {{width: {1200 * scale:.0f}, height: {650 * scale:.0f}}}"
        discs = f"pawns: {{diameter: {70 * scale:.0f}}}\npegs: {{diameter: {20 * scale:.0f}}}"
        name = spec(f"board-{scale:.0f}", "masters", table, discs)
        jobs.append(work(f"build {name} --only board", name=f"a board of {0.78 * scale**2:.2f} m²"))
    for count in (3, 30):
        names = [spec(f"many-{n}", ("shades", "masters")[n % 3 % 2], f"title: Game {n}") for n in range(count)]
        jobs.append(work(f"build {' '.join(names)}", name=f"{count} specs"))
    return jobs


@click.command()
@click.option("--turns", default=5, show_default=True, help="How often each job runs.")
@click.option("--protograf", metavar="PYTHON", help="An interpreter that has protograf, if this one has not.")
@click.option("--quick", is_flag=True, help="Only the everyday commands.")
def main(turns: int, protograf: str | None, quick: bool) -> None:
    compileall.compile_dir(Path(xlgen.__file__).parent, quiet=1)  # as pip does when it installs
    rival = protograf or (sys.executable if importlib.util.find_spec("protograf") else None)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        floor = Work("the floor", [sys.executable, str(HERE / "floor.py")])
        rivals = [Work("protograf, the cards alone", [rival, str(HERE / "rival.py")])] if rival else []
        aimed, grown = [floor, *rivals, *everyday(), *([] if quick else proofs())], [] if quick else growth()
        jobs = aimed + grown
        times = [[job.seconds() for job in jobs] for _ in each("timing", range(turns))]
        seconds = {job.name: median(turn[index] for turn in times) for index, job in enumerate(jobs)}
        memory = {job.name: job.megabytes() for job in each("weighing", jobs)}
    click.echo("| Work | Floors | Seconds | MB | Aim |\n|---|---|---|---|---|")
    for name, aim in ((job.name, job.aim) for job in aimed):
        floors = seconds[name] / seconds[floor.name]
        click.echo(f"| {name} | {floors:.1f} | {seconds[name]:.2f} | {memory[name]:.0f} | {aim} |")
    if grown:
        click.echo("\n| From | To | Time | Memory |\n|---|---|---|---|")
    for small, large in zip(grown[::2], grown[1::2], strict=True):
        time, weight = (values[large.name] / values[small.name] for values in (seconds, memory))
        click.echo(f"| {small.name} | {large.name} | × {time:.1f} | × {weight:.1f} |")


if __name__ == "__main__":
    main()

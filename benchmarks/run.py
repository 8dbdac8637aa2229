"""Times xlgen against its yardsticks, and prints the tables of docs/maintainers/performance.md."""

import compileall
import contextlib
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median

import click

import xlgen
from measure import Rebuild, Work
from xlgen import bundled
from xlgen.model.wording import counted
from xlgen.progress import each

HERE = Path(__file__).resolve().parent
XLGEN = [sys.executable, "-m", "xlgen"]
FLOOR = "the floor"
RIVAL = "protograf, the cards alone"

Job = Work | Rebuild
Figures = Mapping[str, float]  # by the name of each job


def work(arguments: str, name: str = "", *, status: int = 0) -> Work:
    return Work(name or f"`xlgen {arguments}`", [*XLGEN, *arguments.split()], status)


def spec(name: str, game: str, *lines: str) -> str:
    Path(f"{name}.yaml").write_text("\n".join([f"extends: {game}", *lines]))
    return f"{name}.yaml"


def on_one_core(job: Work) -> list[Work]:
    """Return the job as Windows and macOS run it, where xlgen starts no workers. Only Linux can limit the cores."""
    if not shutil.which("taskset"):
        return []
    return [Work(f"{job.name} on one core", ["taskset", "-c", "0", *job.command])]


def everyday() -> list[Job]:
    watch = [*XLGEN, "build", "--watch"]
    return [
        work("--help"),
        work("check"),
        work("build shades --only cards --target press"),
        work("build shades --target press --shop meinspiel"),
        work("build"),
        *on_one_core(work("build")),
        Rebuild("`--watch`, a word of a rule", watch, "extends: shades\ntexts: {en: {shades-winner: WORD}}"),
        Rebuild("`--watch`, a word of the Shades title", watch, "extends: shades\ntitle: WORD"),
        Rebuild("`--watch`, a word of the Masters title", watch, "extends: masters\ntitle: WORD"),
    ]


def variants() -> list[Job]:
    shutil.copytree(bundled.SPECS / "examples", "examples")
    aimed = spec("aimed", "shades", "aim: {rounds: 10, players: 6}")
    return [
        work(f"build {aimed}", "build Shades with `aim`"),
        work("build shades"),
        work("compare shades --vary hand=3,4 --vary penalty_limits.2=2,4,6,8,10,14 --players 6", "compare 12 variants"),
        work("build examples/masters-brand.yaml", "build Masters with a brand and a logo"),
        work("build examples/masters-wood.yaml", "build Masters with the wooden table"),
    ]


def new_decks() -> list[Work]:
    """Return the variants for which a deck has to be designed."""
    wishes = {
        "a deck with a new seed": "deck: {seed: 2}",
        "a deck for twelve players": "players: {max: 12}",
        "a deck of 200 cards": "deck: {cards: 200}",
    }
    return [
        work(f"prove --games 0 {spec(f'deck-{number}', 'shades', 'fit: yes', line)}", f"design and prove {name}")
        for number, (name, line) in enumerate(wishes.items())
    ]


def proofs() -> list[Job]:
    classic = spec("classic", "masters", "code: {repeats: true}")
    colours = "colours: [red, yellow, green, blue, white, black, orange, purple]"
    pieces = ["pawns: {count: 65, diameter: 60}", "pegs: {count: 60, diameter: 18}"]
    large = spec("large", "masters", "code: {length: 5, repeats: true}", "rows: 12", colours, *pieces)
    aliases = [f"a{level + 1}: &a{level + 1} [*a{level}, *a{level}, *a{level}]" for level in range(30)]
    bomb = spec("bomb", "shades", "a0: &a0 [x, x, x]", *aliases)
    return [
        work("prove"),
        work("prove masters --optimal"),
        work(f"prove {classic}", "prove classic 4 × 6"),
        work(f"prove {classic} --optimal", "the same, `--optimal`"),
        work(f"prove {large}", "prove 5 × 8 with repeats, 12 rows"),
        work(f"build {bomb}", "refuse aliases that multiply", status=1),
    ]


def growth() -> list[tuple[Work, Work]]:
    """Return pairs of a job and the same job at ten times the size."""
    return [
        (deck_of(49), deck_of(490)),
        (sets_of(1), sets_of(10)),
        (comparison_of(10), comparison_of(100)),
        (board_of(1), board_of(10)),
        (specs_of(2), specs_of(20)),
    ]


def deck_of(cards: int) -> Work:
    """Build cards from a deck file, so that the designer is left out."""
    numbers = f"cards: {cards}, parts: 200, values: {{min: 0, max: 100}}"
    designed = spec(f"designed-{cards}", "shades", "hand: 3", f"deck: {{{numbers}}}")
    deck = subprocess.run([*XLGEN, "deck", designed, "--effort", "1"], capture_output=True, check=True)
    Path(f"{cards}.csv").write_bytes(deck.stdout)
    name = spec(f"cards-{cards}", designed, f"deck: {{file: {cards}.csv}}")
    return work(f"build {name} --only cards", f"{cards} cards")


def sets_of(count: int) -> Work:
    name = spec(f"sets-{count}", "shades", f"print: {{sets: {count}}}")
    return work(f"build {name}", f"{counted(count, 'set')} of Shades")


def comparison_of(count: int) -> Work:
    """Bonuses leave the length of a game alone, so each variant is as much work as any other."""
    bonuses = ",".join(map(str, range(count)))
    return work(f"compare masters --vary scoring.uncracked_bonus={bonuses}", f"{count} variants compared")


def board_of(areas: int) -> Work:
    """Build a board with so many times the usual area."""
    scale = math.sqrt(areas)
    width = round(1200 * scale)
    height = round(650 * scale)
    discs = [f"pawns: {{diameter: {70 * scale:.0f}}}", f"pegs: {{diameter: {20 * scale:.0f}}}"]
    name = spec(f"board-{areas}", "masters", f"table: {{width: {width}, height: {height}}}", *discs)
    return work(f"build {name} --only board", f"a board of {width * height / 1e6:.2f} m²")


def specs_of(count: int) -> Work:
    games = islice(cycle(["shades", "masters"]), count)
    names = [spec(f"many-{number}", game, f"title: Game {number}") for number, game in enumerate(games)]
    return work(f"build {' '.join(names)}", f"{count} specs")


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def speed_table(jobs: Sequence[Job], seconds: Figures, megabytes: Figures) -> str:
    rows = []
    for job in jobs:
        time = seconds[job.name]
        of_rival = f"{time / seconds[RIVAL]:.2f}" if RIVAL in seconds else "-"
        rows.append([job.name, f"{time:.2f}", f"{time / seconds[FLOOR]:.1f}", of_rival, f"{megabytes[job.name]:.0f}"])
    return table(["Work", "Seconds", "Floors", "× protograf", "MB"], rows)


def interpreter(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    path = shutil.which(name)
    if path is None:
        raise click.BadParameter(f"there is no program {name}")
    return str(Path(path).absolute())


def growth_table(pairs: Sequence[tuple[Work, Work]], seconds: Figures, megabytes: Figures) -> str:
    rows = []
    for small, large in pairs:
        time = seconds[large.name] / seconds[small.name]
        memory = megabytes[large.name] / megabytes[small.name]
        rows.append([small.name, large.name, f"× {time:.1f}", f"× {memory:.1f}"])
    return table(["From", "To", "Time", "Memory"], rows)


@click.command()
@click.option("--turns", type=click.IntRange(1), default=5, show_default=True, help="How often each job runs.")
@click.option("--protograf", metavar="PYTHON", callback=interpreter, help="An interpreter that has protograf.")
@click.option("--quick", is_flag=True, help="Only the everyday commands.")
def main(turns: int, protograf: str | None, quick: bool) -> None:
    compileall.compile_dir(Path(xlgen.__file__).parent, quiet=1)  # as pip does when it installs
    yardsticks = [Work(FLOOR, [sys.executable, str(HERE / "floor.py")])]
    if protograf:
        yardsticks.append(Work(RIVAL, [protograf, str(HERE / "rival.py")]))

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        singles = [*yardsticks, *everyday()]
        sizes = []
        if not quick:
            singles += [*variants(), *proofs(), *new_decks()]
            sizes = growth()
        timed = [*singles, *chain.from_iterable(sizes)]
        times = [{job.name: job.seconds() for job in timed} for _ in each("timing", range(turns))]
        seconds = {job.name: median(turn[job.name] for turn in times) for job in timed}
        megabytes = {job.name: job.megabytes() for job in each("weighing", timed)}

    click.echo(speed_table(singles, seconds, megabytes))
    if sizes:
        click.echo("\n" + growth_table(sizes, seconds, megabytes))


if __name__ == "__main__":
    main()

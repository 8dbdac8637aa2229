"""Seeded random specs, whole and mangled. XLGEN_EXAMPLES=20 tries twenty times as many."""

import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from reading import assert_well_set, deck, label, pages
from support import SPECS, problems, variant, write, xlgen
from xlgen.games.masters.palette import PALETTE

pytestmark = pytest.mark.usefixtures("quick_decks")


def seeded(examples):
    return settings(
        max_examples=examples * int(os.environ.get("XLGEN_EXAMPLES", 1)),
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def common(random):
    title = random.choice(["X", "A Game", "Das ganz große Farbenspiel für lange Winterabende", "W" * 30])
    paper, duplex = random.choice(["a4", "letter", "a3"]), random.choice(["long", "short", "fold"])
    shop = random.choice(["generic", "generic", "meinspiel", "drivethrucards"])
    return [
        f"title: {title}\nlanguages: [{random.choice(['nl', 'de', 'en'])}]",
        f"print: {{paper: {paper}, duplex: {duplex}, shop: {shop}, offset: {{x: {random.randint(-10, 10)}}}}}",
    ]


def some(random, low, usual, high):
    """Mostly a usual value, and now and then anything up to the limit."""
    return random.randint(low, usual if random.random() < 0.8 else high)


def builds_or_is_refused(spec):
    """True if it builds. What `check` and `prove` let through, `build` must draw."""
    note(spec.read_text("utf-8"))
    shutil.rmtree("output", ignore_errors=True)
    if found := problems(spec):
        assert all(problem["file"] == "v.yaml" and problem["line"] > 1 for problem in found), found
        return False
    if (proved := xlgen("prove", spec, "--games", 0, status=None)).exit_code:
        assert "v.yaml:" in proved.stderr
        assert xlgen("build", spec, status=1).stderr == proved.stderr
        assert not Path("output").exists()
        return False
    xlgen("build", spec)
    claims = json.loads(Path("output/v/proof.json").read_text("utf-8"))["claims"]
    # Circles from 1 to 3 dE2000 apart are a risk that the user may accept.
    assert {entry["id"] for entry in claims if not entry["holds"]} <= {"circles_distinct"}
    for file in Path("output/v").rglob("*.pdf"):
        if file.parent.name != "home" and file.stem not in ("pawns", "pegs"):
            assert_well_set(file)
    return True


def test_any_shades_spec():
    outcomes = set()

    @seeded(10)
    @given(st.randoms(use_true_random=True))
    def attempt(random):
        players, hand, low = some(random, 2, 4, 20), some(random, 3, 5, 12), some(random, 0, 3, 40)
        cards, high = players * hand + some(random, 0, 12, 60), random.randint(low + 20, 100)
        limits = {count: random.randint(0, cards // count - hand) for count in range(2, players + 1)}
        width, height = some(random, 35, 80, 300), some(random, 45, 120, 300)
        spec = variant(
            "shades",
            *common(random),
            f"players: {{min: {random.randint(2, players)}, max: {players}}}\nhand: {hand}",
            random.choice([f"penalty_limits: {limits}", f"rounds: {random.randint(1, 20)}"]),
            f"deck: {{cards: {cards}, parts: {random.randint(3 * low + high, 2 * (low + high))},",
            f"  values: {{min: {low}, max: {high}}}}}",
            f"card: {{width: {width}, height: {height}, circle: {random.randint(10, min(width, height, 60) - 6)},",
            f"  thickness: {some(random, 1, 4, 20) / 10}}}",
            f"declare: {random.choice(['never', 'after_second'])}\npenalty_cards: {random.choice(['kept', 'noted'])}",
        )
        outcomes.add(built := builds_or_is_refused(spec))
        if built and Path("output/v/press/cards.pdf").exists():
            sides = pages("output/v/press/cards.pdf")
            fills, labels = [page.shapes[0].fill for page in sides[::2]], [label(page.letters) for page in sides[1::2]]
            assert (fills, len(fills)) == (labels, cards)
            assert fills == deck("output/v/deck.csv")

    attempt()
    assert outcomes == {True, False}


def test_any_masters_spec():
    outcomes = set()

    @seeded(5)
    @given(st.randoms(use_true_random=True))
    def attempt(random):
        length, rows, pawn = some(random, 1, 4, 8), some(random, 3, 12, 50), some(random, 8, 70, 200)
        # Few enough codes for a quick search.
        colours = random.sample(list(PALETTE), random.randint(2, min(12, max(2, int(1500 ** (1 / length))))))
        repeats, peg = len(colours) < length or random.random() < 0.3, max(3, pawn * random.randint(1, 6) // 10)
        sides = [pawn * (rows + 5) * random.uniform(1, 1.6), (pawn + peg) * (length + 4) * random.uniform(0.9, 1.6)]
        width, height = (round(min(4900, max(50, side))) for side in random.sample(sides, 2))
        spec = variant(
            "masters",
            *common(random),
            f"code: {{length: {length}, repeats: {repeats}}}\nguess: {{repeats: {repeats or random.random() < 0.5}}}",
            f"colours: {colours}\nrows: {rows}\ntable: {{width: {width}, height: {height}}}",
            f"pawns: {{count: {length * (rows + 1) + random.randint(0, 30)}, diameter: {pawn},",
            f"  thickness: {some(random, 1, 4, 80)}}}",
            f"pegs: {{count: {length * rows}, diameter: {peg}}}",
            f"scoring: {{per_row: {some(random, 0, 2, 100)}, uncracked_bonus: {some(random, 0, 2, 100)}}}",
        )
        outcomes.add(built := builds_or_is_refused(spec))
        if built:
            (board,) = pages("output/v/press/board.pdf")
            assert (board.trim.width, board.trim.height) == pytest.approx((width, height), abs=0.01)
            assert len(board.circles(pawn + 2, slack=1)) >= length * (rows + 1)

    attempt()
    assert outcomes == {True, False}


SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#%&'*,-.09:;<>?[\\]{|}~\xe9\xff"),
    *b"null|<<: |1e999|-1|&a |*a|!!set |\xef\xbb\xbf|\n  |: |- |{ $x }|\xd9\xa3|\xc2\xb2".split(b"|"),
]
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from([b"", *SCRAPS])), min_size=1, max_size=4)


@pytest.mark.parametrize(
    ("source", "name", "spec"),
    [
        ("shades.yaml", "v.yaml", None),
        ("masters.yaml", "v.yaml", None),
        ("examples/masters-garden.yaml", "v.yaml", None),
        ("examples/own-deck.csv", "own-deck.csv", (SPECS / "examples/shades-own-deck.yaml").read_text("utf-8")),
        ("text/de.ftl", "text/de.ftl", "extends: masters\nlanguages: [de]"),
        ("shops/generic.yaml", "shop.yaml", "extends: shades\nlanguages: [en]\nprint: {shop: shop.yaml}"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mangled_file_never_gives_a_traceback(source, name, spec):
    lines = (SPECS / source).read_bytes().splitlines()
    clean, refusals = b"\n".join(line.partition(b"#")[0].rstrip() for line in lines), []
    write("v.yaml", spec or "")

    @seeded(10)
    @given(EDITS)
    def attempt(edits):
        data = clean
        for share, length, scrap in edits:
            at = int(share * len(data))
            data = data[:at] + scrap + data[at + length :]
        note(write(name, data).read_bytes())
        refusals.extend(found := problems("v.yaml"))
        assert all(Path(problem["file"]).is_file() and problem["line"] > 0 for problem in found)

    attempt()
    assert refusals

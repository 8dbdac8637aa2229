import json
import re

import pytest

from support import SPECS, variant, write, xlgen

pytestmark = pytest.mark.usefixtures("quick_decks")


def compared(*arguments):
    return json.loads(xlgen("compare", "--json", *arguments).stdout)


def rows(text):
    """Of the first table, each by its headings."""
    headings, *lines = (re.split(r" {3,}", line.strip()) for line in text.split("\n\n")[0].splitlines())
    return [dict(zip(headings, line, strict=True)) for line in lines]


def test_every_combination_of_the_varied_values_gets_a_row():
    vary = ["--vary", "hand=3,4", "--vary", "penalty_limits.2=8,14"]
    table = rows(xlgen("compare", "shades", *vary, "--players", 6, "--games", 40).stdout)
    assert {(row["verdict"], row["players"]) for row in table} == {("proved", "6")}
    shortest_first = sorted(table, key=lambda row: float(row["rounds"].split()[0]))
    assert [f"{row['hand']} {row['penalty_limits.2']}" for row in shortest_first] == ["4 8", "4 14", "3 8", "3 14"]


def test_the_shades_figures_are_those_of_the_proof():
    (row,) = rows(xlgen("compare", "shades", "--games", 50).stdout)
    (entry,) = compared("shades", "--games", 50)
    (play,) = entry["proof"]["play"]
    assert (play["skill"], play["players"], play["games"]) == ("beginner", 7, 50)
    assert row["clean hands"] == f"{round(100 * play['penalty_odds'][0])}%"
    assert row["rounds"].startswith(f"{play['mean_rounds']:.1f} ± ")
    assert (row["closest pair"], row["typical margin"]) == ("6.4", "6")


def test_masters_shows_what_helps_to_choose_the_rows():
    table = rows(xlgen("compare", "masters", "--vary", "rows=4,5,7,10").stdout)
    assert [row["verdict"] for row in table] == ["not playable", "proved", "proved", "proved"]
    assert {(row["codes"], row["rows needed"]) for row in table} == {("360", "5")}
    few, more, most = (int(row["cracked"].rstrip("%")) for row in table[1:])
    assert few < more < most
    (best,) = rows(xlgen("compare", "masters", "--vary", "rows=5", "--skill", "Best", "--games", 20).stdout)
    assert best["cracked"] == "100%"


def test_the_json_has_a_refused_variant_as_an_entry():
    good, bad = compared("shades", "--vary", "hand=3,5", "--games", 0)
    assert list(good) == ["spec", "set", "proof", "problems"]
    assert (good["spec"], good["set"], good["problems"]) == ("shades", {"hand": 3}, [])
    assert good["proof"] == json.loads(xlgen("prove", variant("shades", "hand: 3"), "--json", "--games", 0).stdout)[0]
    assert (bad["set"], bad["proof"]) == ({"hand": 5}, None)
    assert "need 56 cards" in bad["problems"][0]["message"]


def test_a_refused_variant_is_a_row_with_its_cause():
    result = xlgen("compare", "shades", "--vary", "hand=4,5,many", "--games", 0)
    assert [row["verdict"] for row in rows(result.stdout)] == ["proved", "refused", "refused"]
    assert "shades hand=5: 7 players with 5 cards" in result.stderr
    assert "shades hand=many: hand: expected a whole number" in result.stderr


def test_each_game_gets_its_own_table_and_its_own_keys():
    write("broken.yaml", "extends: [")
    arguments = ["shades", "masters", "broken.yaml", variant("shades"), "--vary", "hand=3,4", "--games", 0]
    assert [(entry["spec"], entry["set"], bool(entry["proof"])) for entry in compared(*arguments)] == [
        ("shades", {"hand": 3}, True),
        ("shades", {"hand": 4}, True),
        ("masters", {}, True),
        ("broken", {}, False),
        ("v", {"hand": 3}, True),
        ("v", {"hand": 4}, True),
    ]
    tables = [block for block in xlgen("compare", *arguments).stdout.split("\n\n") if block.startswith("spec")]
    assert [[row["spec"] for row in rows(table)] for table in tables] == [
        ["shades", "shades", "v", "v"],
        ["masters"],
        ["broken"],
    ]


def test_a_varied_key_is_not_adjusted_by_fit():
    result = xlgen("compare", variant("shades", "fit: yes", "hand: 5"), "--vary", "deck.cards=49,56", "--games", 0)
    assert [row["verdict"] for row in rows(result.stdout)] == ["proved", "proved"]
    assert "v deck.cards=49: fit: changed penalty_limits.7 from 3 to 2" in result.stderr
    assert "deck.cards=56: fit" not in result.stderr


def test_values_may_be_lists_mappings_lengths_and_files():
    found = compared(
        "masters",
        *("--vary", "colours=[red, green, blue, white],[red,green,blue,white,black]"),
        *("--vary", "Table={width: 2 m, height: 1 m}"),
        *("--vary", "title='One, two'", "--vary", "code.repeats=yes", "--games", 0),
    )
    assert [entry["proof"]["codes"] for entry in found] == [4**4, 5**4]
    assert found[0]["set"] == {
        "colours": ["red", "green", "blue", "white"],
        "table": {"width": "2 m", "height": "1 m"},
        "title": "One, two",
        "code.repeats": True,
    }
    write("here.csv", (SPECS / "examples" / "own-deck.csv").read_bytes())
    (own,) = compared("shades", "--vary", "deck.file=here.csv", "--vary", "fit=yes", "--games", 0)
    assert own["proof"]["hands"] == 1820


def test_a_table_that_a_variant_does_not_have_is_not_played():
    result = xlgen("compare", "shades", "--vary", "players.max=4,6", "--players", 6, "--games", 20)
    assert [row["players"] for row in rows(result.stdout)] == ["-", "6"]
    assert "shades players.max=4: warning: the game is for 2 to 4 players, and --players is 6" in result.stderr


def test_variants_meet_at_the_largest_table_that_they_share_and_every_column_is_explained():
    said = xlgen("compare", "shades", "--vary", "players.max=4,6", "--games", 20).stdout
    assert [row["players"] for row in rows(said)] == ["4", "4"]
    explained = re.findall(r"(?m)^  (\w.*?)  ", said.split("\n\n")[1])
    assert explained == list(rows(said)[0])[3:]
    pair = variant("shades", "players: {max: 2}", name="pair.yaml")
    party = variant("shades", "players: {min: 5}")
    assert [row["players"] for row in rows(xlgen("compare", pair, party, "--games", 20).stdout)] == ["2", "7"]


def test_the_seed_decides_the_sample():
    first, again, other = (compared("shades", "--games", 20, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--vary", "hnad=3"], "did you mean hand?"),
        (["--vary", "deck.card=30"], "did you mean deck.cards?"),
        (["--vary", "rows=8"], "rows is not a key"),
        (["--vary", "extends=masters"], "extends is not a key"),
        (["--vary", "hand"], "such as hand=3,4,5"),
        (["--vary", "hand=3,,4"], "an empty value"),
        (["--vary", "hand=[3"], "cannot read `[3`"),
        (["--vary", "hand=3", "--vary", "hand=4"], "sets hand twice"),
        (["--vary", "deck={cards: 50}", "--vary", "deck.seed=4"], "sets deck.seed twice"),
        (["--vary", "deck.seed=" + ",".join(map(str, range(1001)))], "limit of 1,000 variants"),
        (["--skill", "beginer"], "did you mean beginner?"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_slip_in_a_flag_is_a_usage_error(flags, words):
    assert words in xlgen("compare", "shades", *flags, status=2).stderr

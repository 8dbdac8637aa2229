"""The sheets say what the spec says, in every language, and their example is true."""

import re
from collections import Counter

import pytest

from reading import assert_well_set, pages
from support import job, problems, variant, xlgen
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.words import rule_sections

LANGUAGES = ["nl", "de", "en", "fr"]
INKS = {paint.ink: name for name, paint in PALETTE.items()}
BLACK = (0, 0, 0, 100)
WHITE = (0, 0, 0, 0)
PAIRS = "pawns: {pairs: [[red, green], [blue, yellow], [white, black]]}"
SMALL = ["table: {width: 260, height: 150}", "pawns: {diameter: 15}", "pegs: {diameter: 6}"]


def printed(*lines, piece="rules", languages=("en",)):
    spec = variant("masters", f"languages: {list(languages)}", *lines)
    result = xlgen("build", spec, "--only", piece, "--target", "press")
    assert "flows on" not in result.output
    return {language: pages(f"output/v/press/{piece}-{language}.pdf") for language in languages}


def rules(*lines):
    loaded = job(variant("masters", f"languages: {LANGUAGES}", *lines))
    keys = [key for _, keys in rule_sections(loaded.spec) for key in keys]
    return {
        language: re.sub(r"\s+", " ", " ".join(map(text, keys)).replace("\x02", ""))
        for language, text in loaded.resources.texts.items()
    }


def test_the_numbers_of_a_variant():
    lines = ["code: {length: 3}", "rows: 7", "table: {width: 111.5 cm, height: 66 cm}", "pawns: {count: 33}"]
    lines += ["pegs: {count: 21}", "scoring: {per_row: 2, wrong_pegs_bonus: 1}"]
    fronts = {
        "nl": ["3 pionnen", "5 van elke kleur", "rij 7", "14 punten", "één extra punt"],
        "de": ["3 Steine", "5 von jeder Farbe", "Reihe 7", "14 Punkte", "einen Zusatzpunkt"],
        "en": ["3 pawns", "5 of each colour", "row 7", "14 points", "one extra point"],
        "fr": ["3 pions", "5 pions par couleur", "rangée 7", "14 points", "un point de bonus"],
    }
    backs = {
        "nl": ["111,5 × 66 cm met 7 rijen", "33 pionnen", "21 fiches"],
        "de": ["111,5 × 66 cm mit 7 Reihen", "33 Spielsteine", "21 Marker"],
        "en": ["111.5 × 66 cm with 7 rows", "33 pawns", "21 pegs"],
        "fr": ["111,5 × 66 cm avec 7 rangées", "33 pions", "21 jetons"],
    }
    for language, (front, back) in printed(*lines, languages=LANGUAGES).items():
        assert [words for words in fronts[language] if words not in front.text] == []
        assert [words for words in backs[language] if words not in back.text] == []
        assert not re.search(r"\b(44|40|120|65|10)\b", front.text + back.text)
    assert_well_set("output/v/press/rules-fr.pdf")


@pytest.mark.parametrize(
    ("lines", "before", "after"),
    [
        (["guess: {repeats: no}"], "A guess may contain a colour more", "No colour may be in a guess twice"),
        (["code: {repeats: yes}"], "No colour may be in the code twice", "The code may contain a colour more"),
        (["scoring: {uncracked_bonus: 2}"], "10 points in all", "plus a bonus of 2 points"),
        (["scoring: {wrong_pegs_bonus: 0}"], "extra point", "new code. After"),
        (["code: {length: 1}"], "white peg", "earns a black peg"),
        (["wood: {}"], "lays pegs on the spots", "sets pegs in the holes"),
        (["wood: {}"], "screen", "under the hood"),
        (SMALL, "free to walk round", "sits behind the screen"),
        (["table: {width: 3 m, height: 1.6 m}"], "over it. Hide", "You may walk on the board"),
        (["table: {width: 991, height: 467}"], "Refill the tray", "unsorted"),
        (["code: {repeats: yes}", PAIRS], "6 of each colour", "5 of each colour"),
    ],
)
def test_the_rules_follow_the_variant(lines, before, after):
    default = rules()
    changed = rules(*lines)
    assert (before in default["en"], after in default["en"]) == (True, False)
    assert (before in changed["en"], after in changed["en"]) == (False, True)
    assert all(changed[language] != default[language] for language in LANGUAGES)


def test_the_longest_rules_fit_a_front_of_letter_paper():
    lines = ["table: {width: 3 m, height: 1.6 m}", "scoring: {uncracked_bonus: 2}", "print: {paper: letter}"]
    assert problems(variant("masters", f"languages: {LANGUAGES}", *lines), severity="warning") == []


def test_the_printed_set_has_no_holes():
    assert not re.search("\\bhole|gaatje|pinnetje|Loch|Löcher|Stift|trou\\b|trous|picot", " ".join(rules().values()))


def test_the_front_has_every_rule_and_names_the_parts_of_the_table():
    front, _ = printed()["en"]
    assert [sentence for sentence in re.split(r"(?<=[.:;]) ", rules()["en"]) if sentence not in front.text] == []
    assert "Codebreaker Codemaker ? ? ? ? tray row 1 line screen pegs spare stack answer code" in front.text


@pytest.mark.parametrize("lines", [[], [PAIRS]])
def test_the_packing_list_counts_the_pawns_that_are_printed(lines):
    _, back = printed(*lines)["en"]
    xlgen("build", "v.yaml", "--only", "pawns", "--target", "press")
    sides = [
        INKS[max(page.shapes, key=lambda shape: shape.width).fill or WHITE]
        for page in pages("output/v/press/pawns.pdf")
    ]
    pictures = [INKS[disc.fill] for disc in back.circles(8.4)]
    counts = map(int, re.findall(r"× (\d+)", back.text.partition("as you pack")[2]))
    listed = dict(zip(zip(pictures[::2], pictures[1::2], strict=True), counts, strict=True))
    assert listed == Counter(zip(sides[::2], sides[1::2], strict=True))
    assert sum(listed.values()) == 44


@pytest.mark.parametrize(
    "lines", [[], ["code: {repeats: yes}"], ["code: {length: 3}", "colours: [red, blue, pink, grey]"]]
)
def test_the_pegs_in_the_example_are_right(lines):
    _, back = printed(*lines)["en"]
    rows = {}
    for pawn in back.circles(11):
        rows.setdefault(round(pawn.centre[1]), []).append(pawn.fill)
    (_, code), *guesses = sorted(rows.items())
    for y, guess in guesses:
        pegs = Counter(peg.fill for peg in back.circles(3.4, slack=0.25) if abs(peg.centre[1] - y) < 4)
        blacks = sum(one == other for one, other in zip(code, guess, strict=True))
        assert (pegs[BLACK], pegs[WHITE]) == (blacks, (Counter(code) & Counter(guess)).total() - blacks)
    assert (len(guesses), guesses[-1][1]) == (3, code)
    assert len(set(guesses[1][1])) < len(code)


@pytest.mark.parametrize(
    ("scoring", "shaded", "bonus"),
    [("{per_row: 1}", 2, True), ("{uncracked_bonus: 1}", 1, True), ("{wrong_pegs_bonus: 0}", 1, False)],
)
def test_the_score_sheet_shades_the_cells_that_stay_empty(scoring, shaded, bonus):
    (page,) = printed(f"scoring: {scoring}", piece="score-sheet")["en"]
    cells = Counter(round(shape.top) for shape in page.shapes if shape.fill == (0, 0, 0, 11))
    assert (list(cells.values()), "Bonus" in page.text) == ([shaded] * 10, bonus)

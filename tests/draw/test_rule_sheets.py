"""The sheets say what the spec says, in every language, and their examples are true."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from reading import deck, pages, text
from support import NAMES, variant, xlgen
from xlgen.games.masters.palette import PALETTE

LANGUAGES = ["nl", "de", "en"]


def sheets(spec, piece="rules"):
    xlgen("build", spec, "--only", piece, "--target", "press")
    return {language: text(f"output/v/press/{piece}-{language}.pdf") for language in LANGUAGES}


def without_example(sheet):
    return re.sub(r"(Voorbeeld|Beispiel|Example).*?(Na elke|Nach jeder|After each)", "", sheet)


def test_the_numbers_of_a_shades_variant(quick_decks):
    deck_line = "deck: {cards: 61, parts: 137, values: {min: 3, max: 67}}"
    spec = variant("shades", "title: T", deck_line, "hand: 5", "players: {max: 3}", "penalty_limits: {3: 13, 2: 17}")
    nouns = {"nl": ("kaarten", "delen"), "de": ("Karten", "Teile"), "en": ("cards", "parts")}
    for language, sheet in sheets(spec).items():
        cards, parts = nouns[language]
        assert all(words in sheet for words in (f"61 {cards}", f"5 {cards}", f"137 {parts}", " 67 ", " 13 17 "))
        assert not re.search(rf"\b(49|100|4 {cards})\b", without_example(sheet))
    assert all(" 13 17 " in sheet for sheet in sheets(spec, "score-sheet").values())


def test_the_sheet_names_no_value_that_a_card_cannot_have(quick_decks):
    assert "to 57 (at its darkest)" in sheets(variant("shades", "deck: {parts: 60, values: {max: 100}}"))["en"]


def test_the_numbers_of_a_masters_variant():
    lines = ["code: {length: 3}", "rows: 7", "table: {width: 111.5 cm, height: 66 cm}", "pawns: {count: 33}"]
    spec = variant("masters", *lines, "pegs: {count: 21}", "scoring: {per_row: 2, wrong_pegs_bonus: 1}")
    expected = {
        "nl": [
            "111,5 × 66 cm met 7 rijen",
            "33 pionnen",
            "21 scorepinnetjes",
            "3 pionnen",
            "14 punten",
            "één extra punt",
        ],
        "de": ["111,5 × 66 cm mit 7 Reihen", "33 Spielsteine", "21 ", "3 Steine", "14 Punkte", "einen Zusatzpunkt"],
        "en": ["111.5 × 66 cm with 7 rows", "33 pawns", "21 pegs", "3 pawns", "14 points", "one extra point"],
    }
    for language, sheet in sheets(spec).items():
        assert [words for words in expected[language] if words not in sheet] == []
        assert not re.search(r"\b(44|40|120|65|10)\b", sheet)


@pytest.mark.parametrize(
    ("game", "line", "before", "after"),
    [
        ("shades", "declare: never", "Name your ink", "You do not name an ink"),
        ("shades", "penalty_cards: noted", "Keep them in a pile", "go back into the deck. "),
        ("masters", "guess: {repeats: no}", "A guess may hold a colour more", "No colour may be in a guess twice"),
        ("masters", "code: {repeats: yes}", "No colour may be in the code twice", "The code may hold a colour more"),
        ("masters", "scoring: {uncracked_bonus: 2}", "with no bonus", "plus a bonus of 2 points"),
        ("masters", "pawns: {pairs: [[red, green], [blue, yellow], [white, black]]}", "each side. ", "the same pairs"),
    ],
)
def test_a_ruling_changes_its_sentence(built, game, line, before, after):
    changed = sheets(variant(game, line))
    default = {language: text(built / game / f"press/rules-{language}.pdf") for language in LANGUAGES}
    assert (before in default["en"], after in default["en"]) == (True, False)
    assert (before in changed["en"], after in changed["en"]) == (False, True)
    assert all(changed[language] != default[language] for language in LANGUAGES)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("shades")])
def test_the_shades_example_is_played_with_this_deck(built, name):
    sheet = text(built / name / "press/rules-en.pdf")
    cards = [tuple(map(int, card)) for card in re.findall(r"C (\d+) M (\d+) Y (\d+) K (\d+)", sheet)]
    assert len(cards) == int(re.search(r"deal (\d+) cards to each", sheet)[1])
    assert set(cards) <= set(deck(built / name / "deck.csv"))
    name, last, before = re.search(r"A miss: (\w+) (\d+) is not higher than \w+ (\d+)\. That costs one", sheet).groups()
    values = [card[["cyan", "magenta", "yellow", "black"].index(name)] for card in cards]
    assert values[-2:] == [int(before), int(last)]
    assert [low < high for low, high in pairwise(values)] == [True] * (len(cards) - 2) + [False]


@pytest.mark.parametrize("name", ["masters", "masters-classic", "masters-5-of-8"])
def test_the_pegs_in_the_masters_example_are_right(built, name):
    inks, rows = {tuple(ink) for ink, *_ in PALETTE.values()}, {}
    (page,) = [page for page in pages(built / name / "press/rules-en.pdf") if "The hidden code" in page.text]
    for pawn in (shape for shape in page.shapes if shape.round and shape.fill in inks and shape.left > 55):
        if 8.5 < pawn.width < 10.5 and abs(pawn.width - 10) > 0.05:  # those of 10 mm are the key to the colours
            rows.setdefault(round(pawn.centre[1]), []).append(pawn.fill)
    (_, code), *guesses = sorted(rows.items())
    for y, guess in guesses:
        pegs = Counter(peg.fill for peg in page.circles(3.59) if abs(peg.centre[1] - y) < 4)
        blacks = sum(one == other for one, other in zip(code, guess, strict=True))
        assert (pegs[0, 0, 0, 100], pegs[0, 0, 0, 0]) == (blacks, (Counter(code) & Counter(guess)).total() - blacks)
    assert (len(guesses), guesses[-1][1]) == (3, code)
    assert len(set(guesses[1][1])) < len(code)

"""The sheets say what the spec says, in every language, and the example is true."""

import re
from itertools import pairwise

import pytest

from reading import pages, text
from support import job, variant, xlgen
from xlgen.games.shades.words import rule_sections

LANGUAGES = ["nl", "de", "en", "fr"]
INKS = ["cyan", "magenta", "yellow", "black"]


def sheets(*lines, piece="rules", languages=LANGUAGES):
    spec = variant("shades", f"languages: [{', '.join(languages)}]", *lines)
    assert "flows on" not in xlgen("build", spec, "--only", piece, "--target", "press").stderr
    return {language: pages(f"output/v/press/{piece}-{language}.pdf") for language in languages}


def english(*lines, piece="rules"):
    return [page.text for page in sheets(*lines, piece=piece, languages=["en"])["en"]]


def test_the_numbers_of_a_variant(quick_decks):
    deck = "deck: {cards: 61, parts: 137, values: {min: 3, max: 67}}"
    lines = "title: T", deck, "hand: 5", "players: {max: 3}", "penalty_limits: {3: 13, 2: 17}"
    nouns = {"nl": ("kaarten", "delen"), "de": ("Karten", "Teile"), "en": ("cards", "parts"), "fr": ("cartes", "parts")}
    for language, (front, back) in sheets(*lines).items():
        cards, parts = nouns[language]
        assert all(words in front.text for words in (f"5 {cards}", " 13 17 ", " 3 4 5 ", " 3 2 1 "))
        assert all(words in back.text for words in (f"61 {cards}", f"137 {parts}", " 67."))
        assert f"4 {cards}" not in front.text


def test_the_sheet_names_no_value_that_a_card_cannot_have(quick_decks):
    assert "from 1 to 57." in english("deck: {parts: 60, values: {max: 100}}")[1]


def test_the_sheet_follows_the_step_and_the_inks(quick_decks):
    deck = "deck: {cards: 12, step: 5, inks: [c, m, y], values: {min: 2, max: 78}}"
    front, back = english(deck, "hand: 3", "players: {max: 2}", "penalty_cards: noted")
    assert "three inks" in front
    assert "from 5 to 75, in steps of 5." in back
    assert not re.search(r"\b(black|K)\b", front + back)
    assert not re.search("Miss on card|players who began", front)  # rules that cannot apply


@pytest.mark.parametrize(
    ("line", "before", "after"),
    [
        ("declare: never", "Name your ink", "Follow the inks"),
        ("penalty_cards: noted", "in a pile", "Write down your total"),
    ],
)
def test_a_ruling_changes_its_sentence(line, before, after):
    def rules(*lines):
        loaded = job(variant("shades", "languages: [nl, de, en, fr]", *lines))
        keys = [key for section in rule_sections(loaded.spec) for key in section.keys]
        return {language: " ".join(map(texts, keys)) for language, texts in loaded.resources.texts.items()}

    default, changed = rules(), rules(line)
    (front, _) = english(line)
    assert (before in default["en"], after in default["en"]) == (True, False)
    assert (before in front, after in front) == (False, True)
    assert all(changed[language] != default[language] for language in LANGUAGES)


@pytest.mark.parametrize(("hand", "declare"), [(3, "never"), (4, "after_second"), (6, "never"), (12, "after_second")])
def test_the_example_is_true(hand, declare):
    _, back = english(f"hand: {hand}", f"declare: {declare}", "players: {max: 2}")
    cards = [tuple(map(int, card)) for card in re.findall(r"C (\d+) M (\d+) Y (\d+) K (\d+)", back)]
    assert len(set(cards)) == hand
    name, last, before = re.search(r"A miss: (\w+) (\d+) is not higher than \w+ (\d+)\. That costs one", back).groups()
    values = [card[INKS.index(name)] for card in cards]
    assert values[-2:] == [int(before), int(last)]
    assert [low < high for low, high in pairwise(values)] == [True] * (hand - 2) + [False]
    risen = [f"{ink} {now}" for ink, was, now in zip(INKS, *cards[:2], strict=True) if now > was]
    assert f"higher: {' and '.join(risen)}." in back
    if declare == "after_second":
        assert len(risen) == 2
        assert f"name {name}." in back


def test_the_packing_list_counts_one_set():
    xlgen("build", variant("shades", "print: {sets: 2}"), "--only", "rules", "--target", "press", "--lang", "en")
    listed = "goes in it 1 Box 49 Cards 6 Rule cards Sheets, to keep beside the box 3 Rule sheets 1 Ink chart Score"
    assert listed in text("output/v/press/rules-en.pdf")


def test_the_score_sheet_has_its_limits_below_the_grid_and_says_when_to_write():
    ((page,),) = sheets("penalty_limits: {3: 11, 2: 17}", piece="score-sheet", languages=["en"]).values()
    grid_bottom = max(line.bottom for line in page.lines if line.height > 100)
    below = "".join(letter.text for letter in page.letters if letter.top > grid_bottom)
    assert below.endswith("34561117")
    assert "only in a play-off" in page.text
    assert "After each round" in english("penalty_cards: noted", piece="score-sheet")[0]

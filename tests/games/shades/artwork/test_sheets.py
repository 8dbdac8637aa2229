"""The sheets say what the spec says, in every language, and the example is true."""

import re
from itertools import pairwise

import pytest

from reading import pages, text
from support import job, variant, xlgen
from xlgen.games.shades.words import rule_sections
from xlgen.text import BOLD

LANGUAGES = ["nl", "de", "en", "fr"]
INKS = ["cyan", "magenta", "yellow", "black"]


def sheets(*lines, piece="rules", languages=LANGUAGES):
    spec = variant("shades", f"languages: [{', '.join(languages)}]", *lines)
    assert "flows on" not in xlgen("build", spec, "--only", piece, "--target", "press").stderr
    return {language: pages(f"output/v/press/{piece}-{language}.pdf") for language in languages}


def english(*lines, piece="rules"):
    return [page.text for page in sheets(*lines, piece=piece, languages=["en"])["en"]]


def rules(*lines):
    """The goal and the rules in each language, without building anything."""
    loaded = job(variant("shades", f"languages: {LANGUAGES}", *lines))
    found = {}
    for language, texts in loaded.resources.texts.items():
        words = [rule.words for section in rule_sections(loaded.spec, texts) for rule in section.rules]
        found[language] = re.sub(r"\s+", " ", " ".join([texts("shades-goal"), *words]).replace(BOLD, ""))
    return found


def test_the_numbers_of_a_variant(quick_decks):
    deck = "deck: {cards: 61, parts: 137, values: {min: 3, max: 67}}"
    lines = "title: T", deck, "hand: 5", "players: {max: 3}", "penalty_limits: {3: 13, 2: 17}"
    nouns = {"nl": "kaarten", "de": "Karten", "en": "cards", "fr": "cartes"}
    for language, (front, back) in sheets(*lines).items():
        cards = nouns[language]
        assert all(words in front.text for words in (f"61 {cards}", "CMYK", " 67.", " 13 17"))
        assert all(words in back.text for words in (f"61 {cards}", " 137"))


def test_the_hook_names_only_inks_and_values_that_a_card_can_have(quick_decks):
    assert "each ink it has, from 1 to 57." in rules("deck: {parts: 60, values: {max: 100}}")["en"]
    deck = "deck: {cards: 12, step: 5, inks: [c, m, y], values: {min: 2, max: 78}}"
    front, back = english(deck, "hand: 3", "players: {max: 2}", "penalty_cards: noted")
    assert "in one CMY ink. Darker means more of that ink." in front
    assert "from 5 to 75." in front
    assert "in steps of 5." in back
    assert not re.search(r"\b(black|K|Miss on card)\b", front + back)


@pytest.mark.parametrize(
    ("lines", "before", "after"),
    [
        (["declare: never"], "Name one of those inks", "Those are your inks"),
        (["penalty_cards: noted"], "They add up", "your running total"),
        (["players: {max: 2}"], "than the limit", "more than 8 penalty cards is out"),
        (["players: {max: 3}", "penalty_limits: {3: 0, 2: 0}"], "than the limit", "with a penalty card is out"),
    ],
)
def test_a_ruling_changes_its_sentence(lines, before, after):
    default = rules()
    changed = rules(*lines)
    assert (before in default["en"], after in default["en"]) == (True, False)
    assert (before in changed["en"], after in changed["en"]) == (False, True)
    assert all(changed[language] != default[language] for language in LANGUAGES)


def test_no_penalty_cards_are_kept_if_one_puts_a_player_out():
    sudden_death = ["players: {max: 2}", "penalty_limits: {2: 0}"]
    assert "They add up" not in english(*sudden_death)[0]
    assert "Hold on to them." in english(*sudden_death, "texts: {en: {shades-keeping: Hold on to them.}}")[0]


def test_equal_limits_get_a_table_only_if_a_users_wording_may_need_it():
    front, _ = english("players: {max: 3}", "penalty_limits: {3: 1, 2: 1}")
    assert ("more than one penalty card is out" in front, "Players this round" in front) == (True, False)
    front, _ = english("players: {max: 2}", "texts: {en: {shades-limit: See the table.}}")
    assert "Players this round 2 Penalties allowed 8" in front


@pytest.mark.parametrize(("hand", "declare"), [(3, "never"), (4, "after_second"), (12, "after_second")])
def test_the_example_is_true(hand, declare):
    front, back = english(f"hand: {hand}", f"declare: {declare}", "players: {max: 2}")
    cards = [tuple(map(int, card)) for card in re.findall(r"C (\d+) M (\d+) Y (\d+) K (\d+)", back)]
    assert len(set(cards)) == min(hand, 4)  # a long hand loses its middle
    name, last, before = re.search(r"A miss: (\w+) (\d+) is not higher than \w+ (\d+)\. You take one", back).groups()
    values = [card[INKS.index(name)] for card in cards]
    assert values[-2:] == [int(before), int(last)]
    assert [low < high for low, high in pairwise(values)] == [True] * (len(cards) - 2) + [False]
    risen = [f"{ink} {now}" for ink, was, now in zip(INKS, *cards[:2], strict=True) if now > was]
    assert f"gone up: {' and '.join(risen)}." in back
    if declare == "after_second":
        assert len(risen) == 2
        assert f"name {name}." in back
    shown = re.findall(rf"\b{name[0].upper()} (\d+)", front.partition("Example")[2].replace(" 3 M 4 ", " "))
    assert list(map(int, shown)) == values[:2] + values[2:][-2:]


def test_the_packing_list_counts_one_set():
    xlgen("build", variant("shades", "print: {sets: 2}"), "--only", "rules", "--target", "press", "--lang", "en")
    listed = "goes in it 1 Box 49 Cards 6 Rule cards Sheets, to keep beside the box 3 Rule sheets 1 Ink chart 3 Score"
    assert listed in text("output/v/press/rules-en.pdf")


def test_the_packing_list_names_only_the_pieces_that_are_made():
    _, back = english("pieces: [cards, box, rules]")
    assert back.endswith("1 Box 49 Cards Sheets, to keep beside the box 1 Rule sheet")


def test_the_score_sheet_has_short_tables_for_ties_or_a_long_one_with_the_limits(built):
    for_ties = text(built / "shades/press/score-sheet-en.pdf")
    assert ("only for a play-off" in for_ties, for_ties.count("Start 1 2 3 4 5"), "Limit" in for_ties) == (
        True,
        3,
        False,
    )
    noted = text(built / "shades-ten-players/press/score-sheet-en.pdf")
    assert "After each round" in noted
    assert noted.endswith("Players this round 10 9 8 7 6 5 4 3 2 Penalties allowed 2 2 3 3 4 5 6 7 8")


def test_the_rules_with_rounds_are_shorter_and_know_no_penalty_limit_or_playoff():
    absent = "(?i)penalt|pénalit|stra[f]|limi|play-off|barrage|stechen|départage"
    xlgen("build", variant("shades", f"languages: {LANGUAGES}", "rounds: 5"), "--target", "press")
    standard = rules()
    for language, words in rules("rounds: 5").items():
        assert (" 5 " in words, len(words) < 0.75 * len(standard[language])) == (True, True)
        assert re.search(absent, standard[language])
        for piece in ("rules", "rule-cards", "score-sheet"):
            assert not re.search(absent, text(f"output/v/press/{piece}-{language}.pdf")), (piece, language)


def test_the_score_sheet_has_exactly_the_rounds_of_the_game():
    (sheet,) = english("rounds: 5", piece="score-sheet")
    assert set(re.findall(r"Name ([\d ]+) Total", sheet)) == {"1 2 3 4 5"}

"""Contradictions in a spec, and the user's own deck."""

from pathlib import Path

import pytest

from reading import deck
from support import problems, refused, variant, write, xlgen

CARDS = [(i, 50 - i, j, 50 - j) for i, j in zip(range(3, 50, 6), (27, 3, 45, 15, 39, 9, 33, 21), strict=True)]
SMALL = ("players: {max: 2}", "penalty_limits: {2: 0}", "deck: {cards: 8, file: cards.csv}")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("penalty_limits: {5: null}", 2, "no limit for 5 players"),
        ("players: {max: 8}", 2, "no limit for 8 players"),
        ("players: {min: 5, max: 4}", 2, "players.min is 5, above players.max of 4"),
        ("players: {min: 1}", 2, "raise players.min to 2"),
        ("hand: 2", 2, "nobody can miss"),
        ("deck: {cards: 48}", 2, "7 players with 4 cards in hand and 3 penalty cards need 49 cards"),
        ("penalty_limits:\n  7: 3\n  3: 13", 4, "3 players with 4 cards in hand and 13 penalty cards need 51"),
        ("penalty_cards: noted\ndeck: {cards: 27}", 3, "7 players with 4 cards in hand need 28 cards"),
        ("rounds: 5\naim: {rounds: 8}", 3, "rounds"),
        ("rounds: 5\npenalty_limits: {2: 3}", 3, "rounds"),
        ("rounds: 5\nplayers: {max: 13}", 3, "13 players with 4 cards in hand need 52 cards"),
        ("deck: {parts: 197}", 2, "make 4 to 196 parts, not 197"),
        ("deck: {values: {min: 50}}", 2, "above deck.values.max of 49"),
        ("deck: {values: {min: 24, max: 26}}", 2, "in only 19 ways"),
        ("deck: {step: 3}", 2, "in steps of 3 cannot add up to 100 parts"),
        ("deck: {step: 50}", 2, "no multiple of 50 lies from 1 to 49"),
        ("deck: {step: 20}", 2, "in steps of 20 can mix 100 parts in only 4 ways"),
        ("deck: {step: 10, parts: 170}", 2, "4 inks from 1 to 49 in steps of 10 make 40 to 160 parts, not 170"),
        ("deck: {inks: [c, m, y], parts: 150}", 2, "3 inks from 1 to 49 make 3 to 147 parts"),
        ("deck: {inks: [c, m, cyan]}", 2, "three or four different inks"),
        ("card: {circle: 58}", 2, "lower card.circle to 57 mm"),
        ("card: {circle: 52}\nprint: {shop: meinspiel}", 2, "the shop's card of 59 × 91 mm"),
        ("deck: {parts: 250, values: {max: 99}}\nprint: {shop: drivethrucards}", 2, "the shop allows 240%"),
    ],
)
def test_a_contradiction(text, line, words):
    refused(variant("shades", text), line, words)


def test_limits_for_more_players_than_play_are_ignored():
    assert not problems(variant("shades", "players: {max: 4}", "deck: {cards: 40}", "penalty_limits: {9: 99}"))


def table(header="c,m,y,k", row="{0},{1},{2},{3}", cards=CARDS):
    return "".join(f"{line}\n" for line in [header, *(row.format(*card) for card in cards)])


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table().replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        table().replace(",", "\t").encode("utf-16"),
        ("Grüße aus Köln;;;\n;;;\n" + table().replace(",", ";")).encode("cp1252"),
        "sep=;\n" + table().replace(",", ";"),
        table().replace("\n", "\n\n,,,\n"),
        table("Black,YELLOW,Magenta,cyan", "{3},{2},{1},{0}"),
        table("zwart;geel;magenta;cyaan", "{3};{2};{1};{0}"),
        table("Cyan (%);Magenta (%);Gelb (%);Schwarz (%)", "{0},0;{1}%;{2} %;{3}.0"),
        table("nr,c,m,name,y,k,sum", '7,{0},{1},"a, b",{2},{3},100'),
        table(row='"{0},0","{1}","{2}", {3}'),
        table(row="{0:.2E},{1},{2},{3}"),
        table("nr,c,m,y,k", "1,{0},{1},{2},{3}") + "Total,192,208,192,208",
        table(""),
        table("My deck", "{0};{1};{2};{3}"),
    ],
    ids=range(15),
)
def test_a_deck_as_people_save_it(content):
    before = write("cards.csv", content).read_bytes()
    xlgen("prove", variant("shades", *SMALL), "--games", 0, "--out", "o")
    assert deck("o/v/deck.csv") == CARDS
    assert Path("cards.csv").read_bytes() == before


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (table(cards=CARDS[:7]), 8, "7 cards, and deck.cards is 8"),
        (table(cards=[*CARDS[:7], (10, 20, 30, 41)]), 9, "10 + 20 + 30 + 41 makes 101 parts"),
        (table(cards=[(50, 20, 20, 10), *CARDS[1:]]), 2, "cyan is 50, outside 1 to 49"),
        (table(cards=[*CARDS[:7], CARDS[1]]), 9, "twice, first on line 3"),
        (table(cards=[*CARDS[:7], (0.25, 25, 25, 25)]), 9, "not a whole number"),
        (table(cards=[*CARDS[:7], (25, "", 25, 25)]), 9, "magenta: the value is missing"),
        (table(cards=[*CARDS[:7], (25, "25,0", 25, 25)]), 9, "decimal comma"),
        (table("c,m,y,w"), 1, "no column for black"),
        (table("a,b,d,e"), 1, "does not name the inks"),
        (table("", "1,{0},{1},{2},{3}"), 2, "no header and 5 columns"),
        ("", 1, "no rows of four numbers"),
    ],
    ids=range(11),
)
def test_a_faulty_deck_is_refused_by_line(content, line, words):
    write("cards.csv", content)
    refused(variant("shades", *SMALL), line, words, file="cards.csv")


def test_a_long_list_of_faults_is_cut_short_and_says_so():
    write("cards.csv", table(cards=[(12.5, 37.5, 25, 25)] * 30))
    *_, last = found = problems(variant("shades", *SMALL))
    assert (len(found), last["line"], "11 more rows" in last["message"]) == (20, 21, True)


def test_ties_and_alike_circles_are_warnings():
    write("cards.csv", table(cards=[*CARDS[:7], (3, 43, 30, 24)]))
    assert not problems(variant("shades", *SMALL))
    warnings = [(found["line"], found["message"]) for found in problems("v.yaml", severity="warning")]
    assert any(line == 9 and "cyan 3 ties with line 2" in message for line, message in warnings)
    assert any(line == 9 and "too alike to tell from that of line 2" in message for line, message in warnings)


def test_circles_that_nobody_can_tell_apart_are_an_error():
    write("cards.csv", table(cards=[*CARDS[:7], (3, 46, 28, 23)]))
    refused(variant("shades", *SMALL), 9, "too alike to tell from that of line 2", file="cards.csv")


def test_a_designed_deck_with_such_circles_is_refused_and_the_remedy_works(quick_decks):
    lines = "hand: 3", "players: {max: 2}"
    narrow = variant("shades", *lines, "deck: {cards: 24, values: {min: 22, max: 28}}")
    said = xlgen("build", narrow, status=1).stderr
    assert ("dE2000" in said, "widen deck.values" in said, Path("output").exists()) == (True, True, False)
    xlgen("prove", variant("shades", *lines, "deck: {cards: 24, values: {min: 10, max: 40}}"), "--games", 0)

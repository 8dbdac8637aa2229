import pytest

from support import job, variant
from xlgen.games.shades.rules import Table, Turn, lay
from xlgen.model.problems import IllegalMove

CYAN, MAGENTA, YELLOW, BLACK = range(4)


def shades(*lines):
    return job(variant("shades", *lines)).spec


def after(spec, players, *rounds):
    table = Table(spec, players)
    for costs in rounds:
        table.end_round(dict(zip(table.penalties, costs, strict=True)))
    return table


def test_the_example_of_the_original_leaflet():
    turn = Turn(shades())
    turn.turn_up((30, 4, 38, 28))
    turn.turn_up((22, 36, 20, 22))
    assert (turn.inks, turn.must_declare) == ([MAGENTA], False)
    turn.turn_up((10, 45, 25, 20))
    assert turn.penalty is None
    turn.turn_up((20, 40, 15, 25))
    assert turn.penalty == 1


@pytest.mark.parametrize(
    ("cyans", "penalty"),
    [
        ((1, 2, 3, 4), 0),
        ((1, 3, 2, 4), 2),
        ((1, 2, 4, 3), 1),
        ((1, 2, 2, 4), 2),
        ((1, 2, 3, 3), 1),
        ((1, 3, 2, 4, 5, 6), 4),
    ],
)
def test_a_miss_costs_that_card_and_the_rest_and_an_equal_value_is_a_miss(cyans, penalty):
    cards = [(cyan, 50 - cyan, 25, 25) for cyan in cyans]
    assert lay(shades(f"hand: {len(cards)}"), cards, CYAN).penalty == penalty


TWO_RISE = [(10, 10, 40, 40), (20, 20, 30, 30), (15, 30, 35, 20), (45, 35, 10, 10)]


def test_the_named_ink_alone_counts():
    assert [lay(shades(), TWO_RISE, ink).penalty for ink in (CYAN, MAGENTA)] == [2, 0]


def test_without_naming_every_ink_that_keeps_rising_counts_and_none_comes_back():
    spec = shades("declare: never")
    assert lay(spec, TWO_RISE, CYAN).penalty == 0
    assert lay(spec, [*TWO_RISE[:3], (45, 25, 20, 10)], CYAN).penalty == 1


def test_illegal_moves():
    turn = Turn(shades())
    turn.turn_up(TWO_RISE[0])
    turn.turn_up(TWO_RISE[1])
    with pytest.raises(IllegalMove, match="name an ink"):
        turn.turn_up(TWO_RISE[2])
    with pytest.raises(IllegalMove, match="only an ink that rose"):
        turn.declare(YELLOW)
    with pytest.raises(IllegalMove, match="over"):
        lay(shades(), TWO_RISE, CYAN).turn_up(TWO_RISE[3])


def test_the_limit_is_that_of_the_players_who_began_the_round():
    table = after(shades(), 7, (4, 4, 4, 4, 3, 0, 0))
    assert (table.penalties, table.limit, table.winners) == ({4: 3, 5: 0, 6: 0}, 7, [])
    table.end_round({4: 5, 5: 8, 6: 7})
    assert table.winners == [6]


def test_if_all_would_go_out_the_one_with_the_fewest_wins_at_once():
    assert after(shades(), 3, (9, 8, 9)).winners == [1]


def test_everybody_plays_the_playoff_and_the_cards_go_back():
    table = after(shades(), 3, (8, 8, 9))
    assert (table.playoff, table.keeps_cards, table.winners) == (True, False, [])
    assert after(shades(), 3, (8, 8, 9), (1, 2, 0)).winners == []
    assert after(shades(), 3, (8, 8, 9), (2, 2, 0)).winners == [2]


def test_penalty_cards_are_kept_unless_they_are_noted():
    assert [Table(shades(f"penalty_cards: {how}"), 2).keeps_cards for how in ("kept", "noted")] == [True, False]


@pytest.mark.parametrize(("declare", "turned"), [("after_second", 1), ("never", 2)])
def test_an_ink_is_named_only_when_the_rules_ask(declare, turned):
    turn = Turn(shades(f"declare: {declare}"))
    for card in TWO_RISE[:turned]:
        turn.turn_up(card)
    with pytest.raises(IllegalMove, match="only then"):
        turn.declare(CYAN)


def test_an_ink_that_the_deck_leaves_out_is_never_in_play():
    turn = Turn(shades("deck: {inks: [c, y, k]}"))
    turn.turn_up((30, 0, 40, 30))
    assert turn.inks == [CYAN, YELLOW, BLACK]


def test_with_rounds_nobody_goes_out_and_the_highest_totals_share_the_win():
    spec = shades("rounds: 6")
    misses = [(2, 2, 2)] * 5
    table = after(spec, 3, *misses)
    assert (list(table.penalties), table.winners, table.keeps_cards) == ([0, 1, 2], [], False)
    table.end_round({0: 0, 1: 1, 2: 0})
    assert ([table.points(seat) for seat in range(3)], table.winners) == ([14, 13, 14], [0, 2])

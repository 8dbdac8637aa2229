"""The page's rules agree with rules.py, move for move, on seeded games in a real browser."""

import json
from pathlib import Path
from random import Random

import pytest

from support import NAMES, job, variant, xlgen
from xlgen.games.masters.rules import Round, reply
from xlgen.games.masters.search import Space
from xlgen.games.shades.rules import Table, Turn
from xlgen.model.problems import IllegalMove

GAMES = 200
RULINGS = {
    "shades": [
        ["declare: never"],
        ["penalty_cards: noted"],
        ["declare: never", "penalty_cards: noted", "hand: 6", "penalty_limits: {7: 0, 6: 0, 5: 1, 4: 1, 3: 1, 2: 1}"],
    ],
    "masters": [
        ["guess: {repeats: false}"],
        ["code: {repeats: true}", "scoring: {per_row: 2, uncracked_bonus: 5}"],
        ["code: {length: 1}", "rows: 6"],
    ],
}
SHADES_IN_PAGE = """games => games.map(({players, rounds}) => {
  let standing = {penalties: Array(players).fill(0), playoff: false};
  return rounds.map(hands => {
    const costs = Array(players).fill(0);
    const states = hands.map(([seat, moves]) => {
      const turn = new Turn(SHADES.rules);
      return moves.map(([kind, what]) => {
        try { kind === "name" ? turn.declare(what) : turn.turnUp(SHADES.deck[what].inks); } catch { return "illegal"; }
        costs[seat] = turn.penalty;
        return [turn.inks, turn.mustDeclare, turn.penalty];
      });
    });
    standing = settled(SHADES.rules, standing, costs);
    return [states, standing.penalties, standing.playoff, winnerOf(standing), keepsCards(SHADES.rules, standing)];
  });
})"""
MASTERS_IN_PAGE = """games => games.map(({code, guesses}) => {
  const round = new Round(MASTERS.rules, code);
  return guesses.map(guess => {
    try { return [round.guess(guess), round.cracked, round.over, round.points]; } catch { return "illegal"; }
  });
})"""


def shades_game(spec, deck, chance):
    """Random moves, illegal ones among them, and what the rules make of each."""
    players = chance.randint(spec.players.min, spec.players.max)
    table = Table(spec, players)
    rounds, expected = [], []
    while table.winner is None:
        hands, states, costs = [], [], {}
        for seat in table.penalties:
            cards = chance.sample(range(len(deck)), spec.hand)
            if chance.random() < 0.5:  # or else hardly a hand would be clean
                ink = chance.choice(spec.deck.inks)
                cards.sort(key=lambda card: deck[card][ink])
            moves, after, costs[seat] = shades_turn(spec, deck, cards, chance)
            hands.append([seat, moves])
            states.append(after)
        table.settle(costs)
        rounds.append(hands)
        penalties = [table.penalties.get(seat) for seat in range(players)]
        expected.append([states, penalties, table.playoff, table.winner, table.keeps_cards])
    return {"players": players, "rounds": rounds}, expected


def shades_turn(spec, deck, cards, chance):
    turn = Turn(spec)
    moves, states = [], []
    while turn.penalty is None:
        names = chance.random() < (0.8 if turn.must_declare else 0.05)
        moves.append(["name", chance.randrange(4)] if names else ["turn", cards[len(turn.cards)]])
        try:
            turn.declare(moves[-1][1]) if names else turn.turn_up(deck[moves[-1][1]])
            states.append([list(turn.inks), turn.must_declare, turn.penalty])
        except IllegalMove:
            states.append("illegal")
    return [*moves, ["turn", cards[0]]], [*states, "illegal"], turn.penalty


def masters_game(spec, codes, chance):
    code = chance.choice(codes)
    played = Round(spec, code)
    guesses, expected = [], []
    while len(expected) < 2 or not played.over or expected[-1] != "illegal":
        wild = tuple(chance.randrange(len(spec.colours)) for _ in code)
        guess = chance.choices([code, chance.choice(codes), wild, (*code, 0)], [1, 6, 6, 0.5])[0]
        guesses.append(list(guess))
        try:
            expected.append([list(played.guess(guess)), played.cracked, played.over, played.points])
        except IllegalMove:
            expected.append("illegal")
    return {"code": list(code), "guesses": guesses}, expected


def assert_agrees(page, folder):
    spec = job(folder / "spec.yaml").spec
    page.goto((folder / "play.html").resolve().as_uri())
    chance = Random(1)
    if spec.game == "shades":
        deck = [tuple(map(int, line.split(","))) for line in (folder / "deck.csv").read_text().split()[1:]]
        games = [shades_game(spec, deck, chance) for _ in range(GAMES)]
        assert any(entry[2] for _, expected in games for entry in expected), "no game reached a play-off"
        script = SHADES_IN_PAGE
    else:
        codes = list(map(tuple, Space(*spec.shape).codes.tolist()))
        games = [masters_game(spec, codes, chance) for _ in range(GAMES)]
        assert page.evaluate("everyCode().length") == len(codes)
        script = MASTERS_IN_PAGE
    moves = json.dumps([moves for moves, _ in games])
    found = json.loads(page.evaluate(f"moves => JSON.stringify(({script})(JSON.parse(moves)))", moves))
    assert found == [expected for _, expected in games]


@pytest.mark.parametrize("name", NAMES)
def test_every_example(built, page, name):
    assert_agrees(page, built / name)


@pytest.mark.parametrize(("game", "lines"), [(game, lines) for game in RULINGS for lines in RULINGS[game]])
def test_every_ruling(page, game, lines):
    xlgen("build", variant(game, "languages: [en]", *lines), "--only", "play")
    assert_agrees(page, Path("output/v"))


def test_the_models_are_as_good_as_those_of_the_simulator(built, page):
    page.goto((built / "shades/play.html").as_uri())
    shares = page.evaluate("""() => {
      let seed = 1;
      Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
      return SHADES.skills.map(skill => {
        const costs = upTo(3000).map(() => modelCost(shuffled(SHADES.deck).slice(0, SHADES.rules.hand), skill));
        return [skill.clean, costs.filter(cost => cost === 0).length / costs.length];
      });
    }""")
    assert len(shares) == 4
    assert [own for _, own in shares] == pytest.approx([simulated for simulated, _ in shares], abs=0.03)


def test_the_strategy_cracks_every_code_and_the_counts_are_right(built, page):
    page.goto((built / "masters/play.html").as_uri())
    rows = page.evaluate("""() => everyCode().map(code => {
      const replies = [];
      for (let next; (next = followed(MASTERS.strategy, replies).next); ) replies.push(replyTo(code, next));
      return replies.at(-1)[0] === 4 ? replies.length : 99;
    })""")
    proved = json.loads((built / "masters/proof.json").read_text())
    assert (max(rows), sum(rows)) == (5, proved["strategy_total"])
    codes = map(tuple, Space(4, 6, False, True).codes.tolist())
    left = sum(reply(code, (0, 0, 1, 2)) == (1, 1) for code in codes)
    assert page.evaluate("codesLeft([{guess: [0, 0, 1, 2], reply: [1, 1]}])") == [left]


def test_penalty_cards_that_are_kept_stay_out_of_the_deal(built, page):
    page.goto((built / "shades/play.html").as_uri())
    rounds = page.evaluate("""() => upTo(50).flatMap(() => {
      const seen = [];
      for (let match = newMatch(7); winnerOf(match.standing) === null; match = nextRound(match)) {
        const seats = seatsIn(match.standing);
        const held = match.standing.playoff ? [] : seats.flatMap(seat => match.kept[seat]);
        const owed = match.standing.playoff ? 0 : seats.reduce((sum, seat) => sum + match.standing.penalties[seat], 0);
        seen.push([new Set([...held, ...match.hands.flat()]).size, owed + 4 * seats.length]);
        endRound({skill: "guessing"}, match, 1);
      }
      return seen;
    })""")
    assert len(rounds) > 200
    assert all(different == needed for different, needed in rounds)

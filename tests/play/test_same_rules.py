"""The page's rules agree with rules.py: in whole matches that are played by clicking, and move for move."""

import json
from itertools import permutations
from random import Random

import pytest

from support import job, variant
from xlgen.games.masters import play as masters_page
from xlgen.games.masters.rules import Match, Round, reply
from xlgen.games.masters.search import Space
from xlgen.games.shades import play as shades_page
from xlgen.games.shades.rules import Table, Turn
from xlgen.model.problems import IllegalMove

pytestmark = pytest.mark.filterwarnings("ignore:.*telnetlib")  # Firefox's driver imports it

YOU, COMPUTER = 0, 1
CODES = list(permutations(range(6), 4))
GAMES = 60
RULINGS = {
    "shades": [
        [],
        ["deck: {inks: [c, m, y]}"],
        ["declare: never"],
        ["penalty_cards: noted"],
        ["rounds: 3"],
        ["declare: never", "penalty_cards: noted", "hand: 6", "penalty_limits: {7: 0, 6: 0, 5: 1, 4: 1, 3: 1, 2: 1}"],
    ],
    "masters": [
        [],
        ["guess: {repeats: false}"],
        ["code: {repeats: true}", "scoring: {per_row: 2, uncracked_bonus: 5}"],
        ["code: {length: 1}", "rows: 6"],
    ],
}
SHADES_IN_PAGE = """([rules, games]) => games.map(({players, rounds}) => {
  let standing = {penalties: Array(players).fill(0), playoff: false, played: 0};
  return rounds.map(hands => {
    const costs = Array(players).fill(0);
    const states = hands.map(([seat, moves]) => {
      const turn = new Turn(rules);
      return moves.map(([kind, what]) => {
        try { kind === "name" ? turn.declare(what) : turn.turnUp(SHADES.deck[what].inks); } catch { return "illegal"; }
        costs[seat] = turn.penalty;
        return [turn.inks, turn.mustDeclare, turn.penalty];
      });
    });
    standing = standingAfter(rules, standing, costs);
    return [states, standing.penalties, standing.playoff, winnersOf(rules, standing), keepsCards(rules, standing)];
  });
})"""
MASTERS_IN_PAGE = """([rules, games]) => games.map(({code, guesses}) => {
  const round = new Round(rules, code);
  return guesses.map(guess => {
    try { return [round.guess(guess), round.cracked, round.over, round.points]; } catch { return "illegal"; }
  });
})"""


def deck_in(folder):
    return [tuple(map(int, line.split(","))) for line in (folder / "deck.csv").read_text().split()[1:]]


def test_a_whole_game_of_shades(any_player, folder_of):
    player, folder = any_player, folder_of("shades")
    spec, deck = job(variant("shades")).spec, deck_in(folder)
    table = Table(spec, 3)
    player.open(folder)
    player.choose("skill", "guessing")
    player.press("deal")
    for number in range(1, 30):
        assert player.text("h2.current") == f"Round {number}"
        hand = [deck[card] for card in player.state["match"]["hands"][YOU]]
        turn = play_hand(player, spec, hand, should_miss=number == 1, should_reload=number == 2)
        assert player.text().startswith(f"A miss. Penalty cards: {turn.penalty}." if turn.penalty else "No miss!")

        totals = player.texts(".standing li > :last-child")
        costs = {seat: int(totals[seat]) - before for seat, before in table.penalties.items()}
        assert costs[YOU] == turn.penalty
        assert f"more than {table.limit}" in player.text(".standing")
        table.end_round(costs)
        names = ["You", "Model 1", "Model 2"]
        assert player.texts(".standing li:not(.out) span") == [names[seat] for seat in table.penalties]
        if table.winners:
            break
        player.press("next-round")
    assert (table.winners, player.text(".verdict")) == ([YOU], "You win!")
    assert f"{number - 1} of {number}" in player.text(".record")


def test_a_whole_game_with_rounds(any_player, folder_of):
    player, folder = any_player, folder_of("rounds")
    spec, deck = job(variant("shades", "rounds: 3")).spec, deck_in(folder)
    table = Table(spec, 3)
    player.open(folder)
    player.choose("skill", "guessing")
    player.press("deal")
    while not table.winners:
        if table.played:
            player.press("next-round")
        hand = [deck[card] for card in player.state["match"]["hands"][YOU]]
        turn = play_hand(player, spec, hand, should_miss=not table.played, should_reload=table.played == 1)
        assert player.text().startswith("A miss. Points: 3." if turn.penalty else "No miss!")
        totals = list(map(int, player.texts(".standing li > :last-child")))
        costs = {seat: spec.hand - (total - table.points(seat)) for seat, total in enumerate(totals)}
        assert (costs[YOU], set(costs.values()) <= {0, 1, 2}) == (turn.penalty, True)
        assert (player.count(".standing .out"), "enalty" in player.text("main")) == (0, False)
        table.end_round(costs)
    assert (table.played, table.winners, player.text(".verdict")) == (3, [YOU], "You win!")


def play_hand(player, spec, hand, *, should_miss, should_reload):
    """Turn the cards up by rising cyan, both on the page and in rules.py. A miss swaps the last two."""
    order = sorted(range(len(hand)), key=hand.__getitem__)
    if should_miss:
        order[-2:] = reversed(order[-2:])
    turn = Turn(spec)
    for place in order:
        assert player.can_press("ink-0") == turn.must_declare
        if turn.must_declare:
            turn.declare(0)
            player.press("ink-0")
        turn.turn_up(hand[place])
        player.press(f"card-{place}")
        if should_reload and len(turn.cards) == 2:
            reload_and_compare(player)
    return turn


def reload_and_compare(player):
    screen = "() => document.querySelector('main').innerHTML"
    before = player.run(screen)
    player.reload()
    assert player.run(screen) == before


def test_a_whole_match_of_masters(any_player, folder_of):
    player, spec = any_player, job(variant("masters")).spec
    match = Match(spec, 2, first_maker=YOU)
    player.open(folder_of("masters"))
    player.choose("maker", YOU)
    player.press("start")

    player.press(*pawns((4, 2, 5, 0)), "ready", "black", "black", "black", "blank", "answer")
    match.wrong_pegs()
    assert player.numbers(".score") == [1, 2, *match.totals]
    player.press("replay")
    match.score(hide_code(player, spec, (5, 4, 3, 2)))
    assert player.numbers(".score") == [1, 2, *match.totals]
    assert not player.text(".verdict")

    player.press("next-round")
    match.score(crack_code(player, spec))
    assert player.numbers(".score") == [2, 2, *match.totals]
    verdicts = {YOU: "You win the match!", COMPUTER: "The computer wins the match.", None: "The match is a draw."}
    assert player.text(".verdict") == verdicts[match.winner]
    player.press("again")
    assert player.numbers(".score") == [1, 2, 0, 0]


def pawns(row):
    return [f"colour-{colour}" for colour in row]


def hide_code(player, spec, code):
    played = Round(spec, code)
    player.press(*pawns(code), "ready")
    while not played.over:
        blacks, whites = played.guess(tuple(map(spec.names.index, player.labels(".lane.current .pawn"))))
        player.press(*(["black"] * blacks + ["blank"] * whites or ["no-pegs"]), "answer")
    return played


def crack_code(player, spec):
    """Always guess the first code that is still possible."""
    played = Round(spec, tuple(player.state["board"]["code"]))
    possible, counts = CODES, []
    while not played.over:
        guess = possible[0]
        blacks, whites = played.guess(guess)
        player.press(*pawns(guess), "guess")
        assert player.labels(".lane.answered .pegs")[0] == f"black: {blacks}, white: {whites}"
        possible = [code for code in possible if reply(code, guess) == (blacks, whites)]
        counts.append(len(possible))
        if len(counts) == 1:
            reload_and_compare(player)
    assert player.numbers(".left") == counts[::-1]
    return played


def shades_game(spec, deck, chance):
    """Return random moves, illegal ones among them, and what rules.py makes of each."""
    players = chance.randint(spec.players.min, spec.players.max)
    table = Table(spec, players)
    rounds, expected = [], []
    while not table.winners:
        hands, states, costs = [], [], {}
        for seat in table.penalties:
            cards = chance.sample(range(len(deck)), spec.hand)
            if chance.random() < 0.5:  # or else hardly a hand would be clean
                ink = chance.choice(spec.deck.inks)
                cards.sort(key=lambda card: deck[card][ink])
            moves, after, costs[seat] = shades_turn(spec, deck, cards, chance)
            hands.append([seat, moves])
            states.append(after)
        table.end_round(costs)
        rounds.append(hands)
        penalties = [table.penalties.get(seat) for seat in range(players)]
        expected.append([states, penalties, table.playoff, table.winners, table.keeps_cards])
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


def assert_agrees(player, script, rules, games):
    moves = json.dumps([rules, [moves for moves, _ in games]])
    found = player.run(f"moves => JSON.stringify(({script})(JSON.parse(moves)))", moves)
    assert json.loads(found) == [expected for _, expected in games]


def test_every_ruling_of_shades(player, folder_of):
    player.open(folder_of("shades"))
    deck, chance = deck_in(folder_of("shades")), Random(1)
    for lines in RULINGS["shades"]:
        spec = job(variant("shades", *lines)).spec
        games = [shades_game(spec, deck, chance) for _ in range(GAMES)]
        endings = [expected[-1] for _, expected in games]
        assert any(playoff or len(winners) > 1 for _, _, playoff, winners, _ in endings), "no game had a tie"
        assert_agrees(player, SHADES_IN_PAGE, shades_page.rule_settings(spec), games)


def test_every_ruling_of_masters(player, folder_of):
    player.open(folder_of("masters"))
    chance = Random(1)
    for lines in RULINGS["masters"]:
        spec = job(variant("masters", *lines)).spec
        rules, codes = masters_page.rule_settings(spec), list(map(tuple, Space(*spec.shape).codes.tolist()))
        assert_agrees(player, MASTERS_IN_PAGE, rules, [masters_game(spec, codes, chance) for _ in range(GAMES)])
        listed = player.run("rules => { MASTERS.rules = rules; cachedCodes = undefined; return allCodes(); }", rules)
        assert sorted(map(tuple, listed)) == sorted(codes)


def test_the_models_are_as_good_as_those_of_the_simulator(player, folder_of):
    player.open(folder_of("shades"))
    shares = player.run("""() => SHADES.skills.map(skill => {
      const costs = range(3000).map(() => modelCost(shuffled(SHADES.deck).slice(0, SHADES.rules.hand), skill));
      return [skill.clean, costs.filter(cost => cost === 0).length / costs.length];
    })""")
    assert len(shares) == 4
    assert [own for _, own in shares] == pytest.approx([simulated for simulated, _ in shares], abs=0.03)


def test_the_computer_plays_the_proved_strategy(player, folder_of):
    player.open(folder_of("masters"))
    rows = player.run("""() => allCodes().map(code => {
      const round = new Round(MASTERS.rules, code);
      while (!round.over) round.guess(computerGuess(round.rows));
      return round.rows.length;
    })""")
    proved = json.loads((folder_of("masters") / "proof.json").read_text())
    assert (max(rows), sum(rows)) == (5, proved["strategy_total"])


def test_penalty_cards_that_are_kept_stay_out_of_the_deal(player, folder_of):
    player.open(folder_of("shades"))
    rounds = player.run("""() => range(50).flatMap(() => {
      const seen = [];
      for (let match = newMatch(7); !winnersOf(SHADES.rules, match.standing).length; match = nextRound(match)) {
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

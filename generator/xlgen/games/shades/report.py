"""Puts a Shades proof into words and tables, and warns of a game that is too short or too long."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from xlgen.games.sampling import FEWEST_GAMES, percent, plus_minus
from xlgen.games.shades.hands import typical_margin
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.results import ShadesProof, ShadesSimulation
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Problem
from xlgen.model.proofs import Effort
from xlgen.model.wording import counted, from_to

FEWEST_ROUNDS = 3  # a game that beginners finish in fewer rounds, or in more than MOST_ROUNDS, gets a warning
MOST_ROUNDS = 25
LEAST_DECIDED = 0.5  # the share of games with a single winner below which `rounds` gets a warning

TABLE_CAPTION = (
    "A clean hand is one that is laid without a miss. For each number of players, the table gives the mean length of "
    "a game in rounds or, if that is fixed, how often a game has one winner."
)
COMPARED = {
    "players": "the number of players in the simulated games",
    "clean hands": "the share of hands that the model players lay without a miss",
    "rounds": "the mean length of a game",
    "one winner": "the share of games that have a single winner",
    "closest pair": "the colour difference of the two most similar circles, in dE2000; 3 or more is safe in print",
    "typical margin": "the smallest step between two cards that a typical hand needs you to see, in percent of ink",
}


def gameplay(spec: Shades, play: Sequence[ShadesSimulation]) -> str:
    """Return one sentence on how beginners fare, or nothing if their games were not simulated."""
    entry = _main_entry(spec, play)
    if entry is None:
        return ""
    perfect = f"play a perfect hand {percent(entry.penalty_odds[0])} of the time"
    if spec.rounds:
        decided = percent(entry.single_winner_share)
        return f"With {entry.players} players, model beginners {perfect}, and {decided} of games have a single winner."
    return f"With {entry.players} players, model beginners {_game_length(entry)}, and {perfect}."


def warnings(spec: Shades, play: Sequence[ShadesSimulation]) -> Iterator[Problem]:
    """Warn if beginners' games are too short or too long, or mostly end in a tie."""
    entry = _main_entry(spec, play)
    if entry is None or entry.games < FEWEST_GAMES:
        return
    if spec.rounds:
        if entry.single_winner_share < LEAST_DECIDED:
            decided = percent(entry.single_winner_share)
            cause = f"only {decided} of the games of {entry.players} model beginners have a single winner"
            yield Problem(cause, "raise rounds or hand", ("rounds", "hand", "deck", "players"), severity="warning")
        return
    rounds = entry.mean_rounds or math.inf
    if FEWEST_ROUNDS <= rounds <= MOST_ROUNDS:
        return
    if rounds < FEWEST_ROUNDS:
        verdict = f"a game of fewer than {FEWEST_ROUNDS} rounds is decided by luck"
        direction = "raise"
    else:
        verdict = f"a game of more than {MOST_ROUNDS} rounds gets dull"
        direction = "lower"
    if rounds > MOST_ROUNDS and not any(spec.penalty_limits[count] for count in spec.counts):
        advice = "raise hand, so that players miss more often, or set `rounds` for a game of a fixed length"
    elif spec.aim and not FEWEST_ROUNDS < spec.aim.rounds < MOST_ROUNDS:
        advice = f"{direction} aim.rounds"
    else:
        advice = f"{direction} penalty_limits, or let `aim: {{rounds: 10}}` choose them for beginners"
    cause = f"{entry.players} model beginners {_game_length(entry)}, and {verdict}"
    yield Problem(cause, advice, ("aim", "penalty_limits", "hand", "deck", "declare", "players"), severity="warning")


def gist(proof: ShadesProof) -> list[str]:
    """Return the sentences that say whether the game can be played, how hard it is, and how long it takes."""
    facts = proof.facts
    sentences = []
    if facts.counterexample is None:
        sentences.append(f"A player who knew the numbers could lay each of the {facts.hands:,} hands without a miss.")
    margins = facts.margins
    if margins and 0 not in margins:
        least = min(margins)
        typical = typical_margin(margins)
        sentence = f"To lay a typical hand by eye, a player has to see a difference of {typical}% in one ink"
        if typical > least:
            sentence += f", and for the hardest {counted(margins[least], 'hand')} a difference of {least}%"
        sentences.append(f"{sentence}.")
    if proof.gameplay:
        sentences.append(proof.gameplay)
    return sentences


def table(proof: ShadesProof) -> list[list[str]]:
    """Return the results of the simulation, under a row of headings."""
    counts = player_counts(proof)
    shown = sorted({counts[0], counts[(len(counts) - 1) // 2], counts[-1]})
    heading, cell = ("one winner of", _winner_cell) if proof.facts.rounds else ("rounds for", _rounds_cell)
    rows = [["skill", "clean hands", *(f"{heading} {count}" for count in shown), "play-offs"]]
    for skill, entries in by_skill(proof).items():
        cells = [cell(entry) for entry in entries if entry.players in shown]
        playoffs = float(np.mean([entry.playoff_share for entry in entries]))
        rows.append([skill, percent(penalty_odds(entries)[0]), *cells, percent(playoffs)])
    return [row[:-1] for row in rows] if proof.facts.rounds else rows


def compared_cells(proof: ShadesProof) -> dict[str, str]:
    """Return a variant's row for `xlgen compare`, by the headings in COMPARED."""
    row = dict.fromkeys(COMPARED, "-")
    for entry in proof.play:
        row["players"] = str(entry.players)
        row["clean hands"] = percent(entry.penalty_odds[0])
        row["rounds"] = str(proof.facts.rounds or _rounds_cell(entry))
        row["one winner"] = _winner_cell(entry)
    row["closest pair"] = f"{proof.facts.closest_pair.delta_e:.1f}"
    if margins := proof.facts.margins:
        row["typical margin"] = str(typical_margin(margins))
    return row


def why_not_played(spec: Shades, effort: Effort) -> str:
    """Return why the spec could not be simulated with that skill and number of players."""
    if effort.skill not in SKILLS:
        return f"Shades has no model player {effort.skill}"
    counts = from_to(spec.players.min, spec.players.max)
    return f"the game is for {counts} players, and --players is {effort.players}"


def by_skill(proof: ShadesProof) -> dict[str, list[ShadesSimulation]]:
    """Return the entries of each skill. Perfect players are left out, because they only check the simulator."""
    entries: dict[str, list[ShadesSimulation]] = {}
    for entry in proof.play:
        if SKILLS[entry.skill]:
            entries.setdefault(entry.skill, []).append(entry)
    return entries


def player_counts(proof: ShadesProof) -> list[int]:
    return sorted({entry.players for entry in proof.play})


def penalty_odds(entries: Sequence[ShadesSimulation]) -> list[float]:
    """Return the share of hands that cost 0, 1, 2, ... penalty cards, over all these entries."""
    hands = [entry.hands for entry in entries]
    odds = np.average([entry.penalty_odds for entry in entries], axis=0, weights=hands)
    return [float(share) for share in odds]


def _main_entry(spec: Shades, play: Sequence[ShadesSimulation]) -> ShadesSimulation | None:
    """Return the beginners' games with the number of players that `aim` names, or else with the most players."""
    entries = {entry.players: entry for entry in play if entry.skill == "beginner"}
    if not entries:
        return None
    return entries.get((spec.aim and spec.aim.players) or 0) or entries[max(entries)]


def _game_length(entry: ShadesSimulation) -> str:
    """Return the end of a sentence about the players, such as `need about 9 rounds`."""
    rounds = entry.mean_rounds
    if rounds is None:
        return "never finish a game"
    is_borderline = round(rounds) <= FEWEST_ROUNDS or round(rounds) == MOST_ROUNDS
    figure = f"{rounds:.1f}" if is_borderline else f"{rounds:.0f}"
    return f"need {'more than' if entry.unfinished else 'about'} {figure} rounds"


def _rounds_cell(entry: ShadesSimulation) -> str:
    if entry.mean_rounds is None:
        return "never ends"
    if entry.unfinished:  # some games were stopped before their end, so the true mean is higher
        return f"over {int(entry.mean_rounds)}"
    return plus_minus(entry.mean_rounds, entry.mean_rounds_interval)


def _winner_cell(entry: ShadesSimulation) -> str:
    return percent(entry.single_winner_share)

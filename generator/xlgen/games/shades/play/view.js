// The screens of Shades.

const ENOUGH_HANDS = 20; // with fewer, a share of clean hands is mostly luck

startPage({
  /** @returns {ShadesState} */
  firstState: () => ({
    players: SHADES.players.includes(3) ? 3 : SHADES.players[0],
    skill: "beginner",
    record: { hands: 0, clean: 0 },
    match: null,
  }),
  isStarted: (state) => state.match !== null,
  isUnfinished: ({ match }) => match !== null && !winnersNow(match).length,
  leave: (state) => void (state.match = null),
  view(state) {
    const { match } = state;
    const notes = make("aside", recordView(state), ...shadesNotes());
    if (!match) return [tableChoice(state), notes];
    if (!match.costs) return [turnView(state, match), standingView(match), notes];
    return [resultView(state, match), standingView(match), match.costs[YOU] > 0 && solutionView(match), notes];
  },
});

/** @param {ShadesState} state */
function tableChoice(state) {
  const { hand } = SHADES.rules;
  const samples = range(hand).map((place) => circleSide(Math.floor(((place + 0.5) * SHADES.deck.length) / hand)));
  const settings = make(
    "div.settings",
    setting("players", SHADES.players.map((count) => [count, String(count)])),
    setting("skill", SHADES.skills.map(({ name, clean }) => [name, `${word(name)} (${percent(clean)})`])),
    mainButton("deal", () => (state.match = newMatch(state.players))),
  );
  return make("section.stage.start", rich("p.goal", marked("goal")), cardRow(samples), settings);
}

/** @param {Match} match */
function roundHeading(match) {
  const heading = make("h2.current", `${word("round")} ${match.round}`);
  heading.id = `round-${match.round}`;
  return heading;
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 */
function turnView(state, match) {
  const turn = yourTurn(match);
  const pick = turn.cards.length ? "next-card" : "first-card";
  return make(
    "section.stage.turn",
    roundHeading(match),
    handView(state, match),
    promptView(marked(turn.mustDeclare ? "declare" : pick)),
    turn.mustDeclare ? inkChoices(match, turn) : inksInPlay(turn),
    laidView(match),
  );
}

/** @param {Turn} turn */
function inksInPlay(turn) {
  const inks = turn.inks.map((ink) => make("span.ink", inkChip(ink), word(INK_KEYS[ink])));
  return make("p.inks", make("span", word("in-play")), ...inks);
}

/**
 * @param {Match} match
 * @param {Turn} turn
 */
function inkChoices(match, turn) {
  const choices = turn.inks.map((ink) => {
    const declare = move(() => (match.named = ink));
    const values = make("small", lastStep(turn, ink));
    return withKey("cmyk"[ink], button(`ink-${ink}`, "ink", declare, inkChip(ink), word(INK_KEYS[ink]), values));
  });
  return make("p.inks", ...choices);
}

/**
 * Return an ink's values on the last two cards, such as `12 → 30`.
 * @param {Turn} turn
 * @param {number} ink
 */
function lastStep(turn, ink) {
  const values = turn.cards.slice(-2).map((card) => card[ink]);
  return values.join("\u00a0→\u00a0");
}

/**
 * @param {ShadesState} state
 * @param {Match} match a round that is over
 */
function resultView(state, match) {
  const hasPlayed = match.hands[YOU].length > 0;
  return make(
    "section.stage",
    roundHeading(match),
    hasPlayed ? laidView(match) : noHandView(),
    promptView(...(hasPlayed ? turnResult(yourTurn(match)) : []), ...roundResult(match)),
    verdictView(winnersNow(match)),
    make("div.actions", nextButton(state, match)),
  );
}

/** @param {number[]} winners */
function verdictView(winners) {
  if (!winners.length) return null;
  const names = winners.map(seatName).join(", ");
  if (winners.length > 1) return rich("p.verdict", marked("share-win", { names }));
  return rich("p.verdict", marked(winners[0] === YOU ? "you-win" : "wins", { name: names }));
}

/**
 * Return the sentences that say how your hand went, and why.
 * @param {Turn} turn
 */
function turnResult(turn) {
  if (!turn.penalty) return [marked("clean")];
  const steps = turn.inks.map((ink) => `${word(INK_KEYS[ink])}\u00a0${lastStep(turn, ink)}`);
  const result = marked(SHADES.rules.rounds ? "rounds-missed" : "missed", { count: score(turn.penalty, 1) });
  return [result, marked("no-rise", { names: steps.join(", ") })];
}

/**
 * Return the sentences that say who went out in this round, or why a play-off begins.
 * @param {Match} match a round that is over
 */
function roundResult(match) {
  if (startsPlayoff(match)) {
    return [marked("tied", { count: limitFor(SHADES.rules, match.standing) }), marked("playoff-on")];
  }
  const goneOut = seatsIn(match.standing).filter((seat) => standingNow(match).penalties[seat] === null);
  const others = goneOut.filter((seat) => seat !== YOU);
  return [
    goneOut.includes(YOU) && marked("you-are-out"),
    others.length > 0 && marked("others-out", { names: others.map(seatName).join(", ") }),
  ];
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 */
function nextButton(state, match) {
  const after = standingNow(match);
  if (winnersNow(match).length) return againButton(() => (state.match = newMatch(state.players)));
  if (after.penalties[YOU] === null) return onwardButton("play-out", () => (state.match = playToEnd(state, match)));
  return onwardButton("next-round", () => (state.match = nextRound(match)));
}

/**
 * Return a player's penalty cards, including those of this round once it is over.
 * @param {Match} match
 * @param {number} seat
 */
function penaltyTotal(match, seat) {
  return match.kept[seat].length + (match.costs?.[seat] ?? 0);
}

/** @param {Match} match */
function startsPlayoff(match) {
  return standingNow(match).playoff && !match.standing.playoff;
}

/**
 * Show the totals of this round's players. Whoever went out earlier did so under another limit, and has no total.
 * @param {Match} match
 */
function standingView(match) {
  const playing = seatsIn(match.standing);
  const now = standingNow(match);
  const seats = now.penalties.map((penalties, seat) => {
    const gain = match.costs && score(match.costs[seat], 1);
    const news = penalties === null ? word("out") : Boolean(gain) && `+${gain}`;
    const total = playing.includes(seat) && String(score(penaltyTotal(match, seat), now.played));
    const cells = [make("span", seatName(seat)), make("b.news", news), make("b", total)];
    return make(penalties === null ? "li.out" : "li", ...cells);
  });
  const rule = !startsPlayoff(match) && rich("p", decidingRule(match)); // the result explains a new play-off
  return make("section.standing", make("h2", word("score")), make("ul", ...seats), rule);
}

/**
 * Return the number that players count: their points if the rounds are fixed, and otherwise their penalty cards.
 * @param {number} penalties
 * @param {number} hands in which those were taken
 */
function score(penalties, hands) {
  return SHADES.rules.rounds ? hands * SHADES.rules.hand - penalties : penalties;
}

/**
 * Return the sentence that says who is out or wins after this round.
 * @param {Match} match
 */
function decidingRule(match) {
  if (SHADES.rules.rounds) return marked("rounds-left");
  if (match.standing.playoff) return marked("playoff-on");
  const playing = seatsIn(match.standing);
  const limit = limitFor(SHADES.rules, match.standing);
  const isEveryoneOver = playing.every((seat) => penaltyTotal(match, seat) > limit);
  return marked(isEveryoneOver ? "all-over" : "limit", { count: limit, number: playing.length });
}

/** @param {ShadesState} state */
function recordView({ record }) {
  if (!record.hands) return null;
  const share = record.clean / record.hands;
  const nearest = SHADES.skills.reduce((best, skill) =>
    Math.abs(skill.clean - share) < Math.abs(best.clean - share) ? skill : best,
  );
  const verdict =
    record.hands < ENOUGH_HANDS
      ? marked("too-few", { count: ENOUGH_HANDS })
      : marked("nearest", { name: word(nearest.name), share: percent(nearest.clean) });
  const tally = marked("record", { count: record.clean, hands: record.hands, share: percent(share) });
  return make("section.record", make("h2", word("your-eye")), rich("p", tally), rich("p", verdict));
}

function shadesNotes() {
  const keys = SHADES.deck[0].numbers ? ["screen"] : ["screen", "too-large"];
  return keys.map((key) => rich("p.note", marked(key)));
}

/** @param {number} seat */
function seatName(seat) {
  return seat === YOU ? word("you") : word("model", { number: seat });
}

/** @param {number} share */
function percent(share) {
  return `${Math.round(100 * share)}%`;
}

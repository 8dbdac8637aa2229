// The screens of Shades: choosing a table, a round, and who is still in.

const ENOUGH_HANDS = 20; // with fewer, a share of clean hands is mostly luck

startPage({
  /** @returns {ShadesState} */
  begin: () => ({
    players: SHADES.players.includes(3) ? 3 : SHADES.players[0],
    skill: "beginner",
    record: { hands: 0, clean: 0 },
    match: null,
  }),
  isRunning: (state) => state.match !== null,
  leave: (state) => void (state.match = null),
  view: (state, act) => [
    state.match ? roundView(state, state.match, act) : tableChoice(state, act),
    make("aside", state.match && standingView(state.match), recordView(state), ...shadesNotes()),
  ],
});

/**
 * @param {ShadesState} state
 * @param {Act} act
 */
function tableChoice(state, act) {
  const players = dropdown(
    "players",
    SHADES.players.map((count) => [String(count), String(count)]),
    String(state.players),
    (count) => act(() => (state.players = Number(count)))(),
  );
  const skills = dropdown(
    "skill",
    SHADES.skills.map(({ name, clean }) => [name, `${word(name)} (${percent(clean)})`]),
    state.skill,
    (name) => act(() => (state.skill = name))(),
  );
  const deal = act(() => (state.match = newMatch(state.players)));
  const { hand } = SHADES.rules;
  const samples = upTo(hand).map((place) => circleSide(Math.floor(((place + 0.5) * SHADES.deck.length) / hand)));
  return make(
    "section.stage",
    rich("p.goal", marked("goal")),
    cardRow(samples),
    make("div.choices", make("label", word("players"), players), make("label", word("skill"), skills)),
    button("deal", "main", deal, word("deal")),
  );
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 * @param {Act} act
 */
function roundView(state, match, act) {
  const heading = make("h2", `${word("round")} ${match.round}`);
  const turn = yourTurn(match);
  if (match.costs === null) {
    const choices = turn.mustDeclare ? inkChoices(match, turn, act) : inksInPlay(turn);
    return make("section.stage", heading, handView(state, match, act), advice(turn), choices, laidView(match));
  }
  const played = match.hands[YOU].length > 0;
  const cost = turn.penalty ? marked("missed", { count: turn.penalty }) : marked("clean");
  return make(
    "section.stage",
    heading,
    played && laidView(match),
    prompted(played ? cost : "", outcome(match)),
    onwards(state, match, act),
    Boolean(turn.penalty) && solutionView(match),
  );
}

/** @param {Turn} turn */
function advice(turn) {
  if (turn.mustDeclare) return prompted(marked("declare"));
  return prompted(marked(turn.cards.length ? "next-card" : "first-card"));
}

/** @param {Turn} turn */
function inksInPlay(turn) {
  const inks = turn.inks.map((ink) => make("span.ink", drawn(SHADES.chips[ink]), word(INK_KEYS[ink])));
  return make("p.inks", make("span", word("in-play")), ...inks);
}

/**
 * @param {Match} match
 * @param {Turn} turn
 * @param {Act} act
 */
function inkChoices(match, turn, act) {
  const choices = turn.inks.map((ink) => {
    const name = act(() => (match.named = ink));
    const rise = make("small", turn.cards.map((card) => card[ink]).join(" – "));
    const choice = button(`ink-${ink}`, "ink", name, drawn(SHADES.chips[ink]), word(INK_KEYS[ink]), rise);
    return withShortcut(choice, "cmyk"[ink]);
  });
  return make("p.inks", ...choices);
}

/** @param {Match} match a round that is over */
function outcome(match) {
  const after = standingNow(match);
  const winner = winnerOf(after);
  if (winner !== null) return winner === YOU ? marked("you-win") : marked("wins", { name: seatName(winner) });
  if (after.penalties[YOU] === null) return marked("you-are-out");
  return after.playoff ? marked("playoff-on") : "";
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 * @param {Act} act
 */
function onwards(state, match, act) {
  /**
   * @param {string} key
   * @param {() => Match} next
   */
  function goOn(key, next) {
    const action = act(() => (state.match = next()));
    return button(key, "main.follow", action, word(key));
  }
  const after = standingNow(match);
  if (winnerOf(after) !== null) return goOn("again", () => newMatch(state.players));
  if (after.penalties[YOU] === null) return goOn("play-out", () => playedOut(state, match));
  return goOn("next-round", () => nextRound(match));
}

/** @param {Match} match */
function standingView(match) {
  const after = standingNow(match);
  const rows = match.standing.penalties.map((before, seat) => {
    const cost = before === null ? 0 : (match.costs?.[seat] ?? 0);
    const isOut = after.penalties[seat] === null;
    const news = isOut ? word("out") : cost ? `+${cost}` : "";
    const total = before === null ? "" : String(before + cost);
    return make(isOut ? "tr.out" : "tr", make("th", seatName(seat)), make("td.news", news), make("td", total));
  });
  const limit = limitFor(SHADES.rules, match.standing);
  const stake = match.standing.playoff ? marked("playoff-on") : marked("limit", { count: limit });
  return make("section", make("h2", word("penalties")), make("table.standing", ...rows), rich("p", stake));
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

// The screens of Masters.

/** @typedef {{board: HTMLElement, controls: Child[]}} MastersScreen */

const MATCH_LENGTHS = [2, 4, 6, 8, 10]; // in rounds

startPage({
  /** @returns {MastersState} */
  firstState: () => ({ rounds: MATCH_LENGTHS[0], maker: COMPUTER, score: null, board: null }),
  isStarted: (state) => state.board !== null,
  isUnfinished(state) {
    const score = scoreNow(state);
    return score ? score.roundsLeft > 0 : state.board !== null && !roundOf(state.board)?.over;
  },
  leave: (state) => void (state.board = null),
  view(state) {
    if (!state.board) return [matchChoice(state)];
    const { board, controls } = roundScreen(state, state.board);
    return [board, make("section.controls", scoreView(state), ...controls)];
  },
});

/** @param {MastersState} state */
function matchChoice(state) {
  const pawns = MASTERS.pawns.map((pawn) => make("span.choice", svg(pawn)));
  const settings = make(
    "div.settings",
    setting("rounds", MATCH_LENGTHS.map((count) => [count, String(count)])),
    setting("maker", [[COMPUTER, word("computer")], [YOU, word("you")]]),
    mainButton("start", () => startMatch(state)),
  );
  return make(
    "section.stage",
    rich("p.goal", marked("goal")),
    evenGrid("div.tray", MOST_PAWNS_ACROSS, pawns),
    settings,
    rich("p", marked("practise")),
    make("div.actions", ...practiceButtons(state)),
  );
}

/**
 * Create the buttons that start a practice round. After such a round, the main one keeps your role.
 * @param {MastersState} state
 */
function practiceButtons(state) {
  return Object.entries({ crack: COMPUTER, hide: YOU }).map(([key, maker]) => {
    const start = () => startRound(state, null, maker);
    return state.board?.maker === maker ? onwardButton(key, start) : button(key, "plain", move(start), word(key));
  });
}

/** @param {MastersState} state */
function scoreView(state) {
  const now = scoreNow(state);
  if (!state.score || !now) return null;
  const { rounds, roundsLeft } = state.score;
  const totals = ["you", "computer"].map((key, seat) => make("span", word(key), make("b", String(now.totals[seat]))));
  return make("p.score", make("span", word("round", { number: rounds - roundsLeft + 1, count: rounds })), ...totals);
}

/**
 * @param {MastersState} state
 * @param {Board} board
 * @returns {MastersScreen}
 */
function roundScreen(state, board) {
  const round = roundOf(board);
  if (!round) return hidingScreen(board);
  if (board.isVoid) return wrongPegsScreen(state, board, round);
  if (round.over) return resultScreen(state, round);
  return board.maker === YOU ? answeringScreen(board, round) : guessingScreen(board, round);
}

/** @param {Board} board */
function hidingScreen(board) {
  return {
    board: boardView(pawnViews(board.row), []),
    controls: [promptView(marked("lay-code")), ...pawnControls(board, MASTERS.rules.codeRepeats, "ready")],
  };
}

/**
 * @param {Board} board
 * @param {Round} round
 */
function guessingScreen(board, { rows }) {
  const last = rows.at(-1)?.reply;
  const earned = last && marked("earned", { blacks: last[0], whites: last[1], number: rows.length });
  const prompt = promptView(earned, marked("lay", { number: rows.length + 1 }));
  return {
    board: boardView(hiddenCodeViews(), [...rows, { guess: board.row, reply: null, kind: "current" }]),
    controls: [prompt, ...pawnControls(board, MASTERS.rules.guessRepeats, "guess")],
  };
}

/**
 * @param {Board} board
 * @param {Round} round
 */
function answeringScreen(board, { code, rows }) {
  const reminder = make("div.reminder", make("span", word("your-code")), ...pawnViews(code));
  return {
    board: boardView(pawnViews(code), [...rows, { guess: board.row, reply: yourReply(board), kind: "current" }]),
    controls: [promptView(marked("set-pegs", { number: rows.length + 1 })), reminder, ...pegControls(board, code)],
  };
}

/**
 * @param {MastersState} state
 * @param {Board} board
 * @param {Round} round
 */
function wrongPegsScreen(state, board, { code, rows }) {
  const [blacks, whites] = replyTo(code, board.row);
  const lane = { guess: board.row, reply: yourReply(board), kind: "current.wrong", note: "!" };
  return {
    board: boardView(pawnViews(code), [...rows, lane]),
    controls: [
      promptView(marked("void"), marked("should-be", { number: rows.length + 1, blacks, whites })),
      wayOn([onwardButton("replay", () => startRound(state, scoreNow(state), YOU))], marked("wrong")),
    ],
  };
}

/**
 * @param {MastersState} state
 * @param {Round} round
 */
function resultScreen(state, round) {
  const left = codesLeft(round.rows);
  const lanes = round.rows.map((row, index) => ({ ...row, note: String(left[index]) }));
  const score = scoreNow(state);
  const prompt = promptView(
    marked(round.cracked ? "cracked" : "not-cracked", { number: round.rows.length }),
    marked("points", { count: round.points }),
  );
  const legend = marked("left", { count: allCodes().length });
  return {
    board: boardView(pawnViews(round.code), lanes),
    controls: [prompt, score?.roundsLeft === 0 && matchVerdict(score), wayOn(nextButtons(state, score), legend)],
  };
}

/** @param {Score} score of a match that is over */
function matchVerdict(score) {
  const winner = matchWinner(score);
  if (winner === null) return rich("p.verdict", marked("draw"));
  return rich("p.verdict", marked(winner === YOU ? "you-win" : "you-lose"));
}

/**
 * @param {MastersState} state
 * @param {Score | null} score after the round that has just ended
 */
function nextButtons(state, score) {
  if (!score) return practiceButtons(state);
  if (!score.roundsLeft) return [againButton(() => startMatch(state))];
  return [onwardButton("next-round", () => startRound(state, score, score.maker))];
}

/**
 * Lay out the buttons that leave a result. The note takes the half in which the last row or answer was sent.
 * @param {HTMLElement[]} buttons
 * @param {string} note
 */
function wayOn(buttons, note) {
  return make("div.actions", make("div.way-on", ...buttons), rich("p.note", note));
}

// A match or a practice round against the computer, as plain data that can be stored.

/**
 * @typedef {object} Board one round, as it lies on the table
 * @property {number} maker the codemaker's seat
 * @property {Row | null} code null while you are still laying it
 * @property {Row[]} guesses those that have been answered
 * @property {Row} row the code or guess that you are laying, or the guess that you are answering
 * @property {string[]} pegs your answer so far, each `black` or `blank`, or only `none` for an answer without pegs
 * @property {boolean} isVoid whether you sent a wrong answer
 */
/**
 * @typedef {object} MastersState
 * @property {number} rounds
 * @property {number} maker the seat that makes the first code
 * @property {Score | null} score when this round began; null in a practice round
 * @property {Board | null} board
 */

const COMPUTER = 1; // its seat

/**
 * @param {number} maker
 * @returns {Board}
 */
function newBoard(maker) {
  return { maker, code: maker === YOU ? null : randomCode(), guesses: [], row: [], pegs: [], isVoid: false };
}

/**
 * @param {MastersState} state
 * @param {Score | null} score
 * @param {number} maker
 */
function startRound(state, score, maker) {
  state.score = score;
  state.board = newBoard(maker);
}

/** @param {MastersState} state */
function startMatch(state) {
  const { rounds, maker } = state;
  startRound(state, { rounds, roundsLeft: rounds, maker, totals: [0, 0] }, maker);
}

/**
 * Replay a board by the rules. There is no round before the code is hidden.
 * @param {Board} board
 */
function roundOf(board) {
  if (!board.code) return null;
  const round = new Round(MASTERS.rules, board.code);
  board.guesses.forEach((guess) => round.guess(guess));
  return round;
}

/**
 * Make the current row count, as the code or as a guess. If the computer is to guess next, let it lay its row.
 * @param {Board} board
 */
function finishRow(board) {
  if (board.code) board.guesses.push(board.row);
  else board.code = board.row;
  const round = roundOf(board);
  board.row = board.maker === YOU && round && !round.over ? computerGuess(round.rows) : [];
  board.pegs = [];
}

/**
 * @param {Board} board
 * @returns {Reply}
 */
function yourReply({ pegs }) {
  const blacks = pegs.filter((peg) => peg === "black").length;
  const whites = pegs.filter((peg) => peg === "blank").length;
  return [blacks, whites];
}

/**
 * @param {Board} board
 * @param {Row} code
 */
function sendAnswer(board, code) {
  if (agrees(code, { guess: board.row, reply: yourReply(board) })) finishRow(board);
  else board.isVoid = true;
}

/**
 * Return the score of the match, including this round once it is over or void.
 * @param {MastersState} state
 */
function scoreNow({ score, board }) {
  if (!score || !board) return null;
  if (board.isVoid) return scoreAfterWrongPegs(MASTERS.rules, score);
  const round = roundOf(board);
  return round?.over ? scoreAfterRound(score, round) : score;
}

// The computer's side of Masters: it hides a code, guesses at yours, and counts the codes that the pegs leave open.

/** @typedef {[Row, Record<string, Strategy>]} Strategy a guess, and how to go on after each `blacks,whites` */

/** @type {{rules: MastersRules, pawns: Drawing[], strategy: Strategy | null}} */
const MASTERS = PAGE.game;

/** @type {Row[] | undefined} */
let cachedCodes;

function allCodes() {
  const { length, colours, codeRepeats } = MASTERS.rules;
  /** @param {Row} start */
  const extend = (start) =>
    range(colours)
      .filter((colour) => codeRepeats || !start.includes(colour))
      .map((colour) => [...start, colour]);
  cachedCodes ??= range(length).reduce((starts) => starts.flatMap(extend), /** @type {Row[]} */ ([[]]));
  return cachedCodes;
}

/**
 * Return whether this code would earn the row's pegs.
 * @param {Row} code
 * @param {Answered} row
 */
function agrees(code, { guess, reply }) {
  const [blacks, whites] = replyTo(code, guess);
  return blacks === reply[0] && whites === reply[1];
}

/**
 * Return a random code that agrees with all these rows.
 * @param {Answered[]} rows
 */
function randomCode(rows = []) {
  const codes = allCodes().filter((code) => rows.every((row) => agrees(code, row)));
  return codes[Math.floor(Math.random() * codes.length)];
}

/**
 * Return the proved strategy's next guess. If the strategy was too large to embed, return any possible code.
 * @param {Answered[]} rows
 */
function computerGuess(rows) {
  if (!MASTERS.strategy) return randomCode(rows);
  const [guess] = rows.reduce(([, branches], { reply }) => branches[reply.join(",")], MASTERS.strategy);
  return guess;
}

/**
 * Return, for each row, how many codes agree with all pegs up to that row.
 * @param {Answered[]} rows
 */
function codesLeft(rows) {
  let left = allCodes();
  return rows.map((row) => {
    left = left.filter((code) => agrees(code, row));
    return left.length;
  });
}

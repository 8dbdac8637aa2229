// Which codes the pegs leave open.

/** @typedef {[Row, Record<string, Strategy>]} Strategy a guess, and how to go on after each `blacks,whites` */
/**
 * @type {{
 *   rules: MastersRules,
 *   pawns: Drawing[],
 *   pegs: Record<string, Drawing>,
 *   strategy: Strategy | null,
 * }}
 */
const MASTERS = PAGE.game;

/** @type {Row[]} */
let knownCodes = [];

function everyCode() {
  if (!knownCodes.length) {
    const { length, colours, codeRepeats } = MASTERS.rules;
    /** @param {Row} start */
    const longer = (start) =>
      upTo(colours)
        .filter((colour) => codeRepeats || !start.includes(colour))
        .map((colour) => [...start, colour]);
    knownCodes = upTo(length).reduce((starts) => starts.flatMap(longer), /** @type {Row[]} */ ([[]]));
  }
  return knownCodes;
}

function anyCode() {
  const { length, colours, codeRepeats } = MASTERS.rules;
  if (codeRepeats) return upTo(length).map(() => Math.floor(Math.random() * colours));
  return shuffled(upTo(colours)).slice(0, length);
}

/**
 * @param {Row} code
 * @param {Answered} row
 */
function agrees(code, { guess, reply }) {
  const [blacks, whites] = replyTo(code, guess);
  return blacks === reply[0] && whites === reply[1];
}

/**
 * After each row, how many codes agree with all pegs so far.
 * @param {Answered[]} rows
 */
function codesLeft(rows) {
  let left = everyCode();
  return rows.map((row) => {
    left = left.filter((code) => agrees(code, row));
    return left.length;
  });
}

/**
 * The places of rows whose pegs no code can earn together, with none to spare; none if some code earns them all.
 * @param {Answered[]} rows
 */
function contradiction(rows) {
  /** @param {number[]} places */
  const impossible = (places) => !everyCode().some((code) => places.every((place) => agrees(code, rows[place])));
  let culprits = upTo(rows.length);
  if (!impossible(culprits)) return [];
  for (const place of upTo(rows.length)) {
    const others = culprits.filter((other) => other !== place);
    if (impossible(others)) culprits = others;
  }
  return culprits;
}

/**
 * The strategy's rows for these pegs, and its next guess. It has none if the code is cracked or cannot exist.
 * @param {Strategy} strategy
 * @param {Reply[]} replies
 */
function followed(strategy, replies) {
  /** @type {Strategy | undefined} */
  let node = strategy;
  /** @type {Answered[]} */
  const rows = [];
  for (const reply of replies) {
    if (!node) throw new Error("there are more replies than guesses");
    rows.push({ guess: node[0], reply });
    node = node[1][reply.join(",")];
  }
  return { rows, next: node ? node[0] : null };
}

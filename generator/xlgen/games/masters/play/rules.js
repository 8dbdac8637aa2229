// The rules of Masters. They are rules.py again, and the tests hold them to it move for move.

/** @typedef {number[]} Row a colour is its place in the spec's list */
/** @typedef {[number, number]} Reply black pegs and white pegs */
/** @typedef {{guess: Row, reply: Reply}} Answered */
/**
 * @typedef {object} MastersRules
 * @property {number} length
 * @property {number} colours
 * @property {boolean} codeRepeats
 * @property {boolean} guessRepeats
 * @property {number} rows
 * @property {number} perRow
 * @property {number} uncrackedBonus
 */

/**
 * A pawn of the code gives one peg at most, blacks first.
 * @param {Row} code
 * @param {Row} guess
 * @returns {Reply}
 */
function replyTo(code, guess) {
  const unmatched = code.filter((hidden, place) => hidden !== guess[place]);
  const blacks = code.length - unmatched.length;
  let whites = 0;
  guess.forEach((laid, place) => {
    if (laid !== code[place] && unmatched.includes(laid)) {
      unmatched.splice(unmatched.indexOf(laid), 1);
      whites += 1;
    }
  });
  return [blacks, whites];
}

/** One code, and the guesses at it. */
class Round {
  /**
   * @param {MastersRules} rules
   * @param {Row} code
   */
  constructor(rules, code) {
    this.rules = rules;
    this.code = code;
    /** @type {Answered[]} */
    this.rows = [];
    this.cracked = false;
    this.over = false;
    this.require(code, rules.codeRepeats);
  }

  /** @param {Row} guess */
  guess(guess) {
    if (this.over) throw new Error("the round is over");
    this.require(guess, this.rules.guessRepeats);
    const reply = replyTo(this.code, guess);
    this.rows.push({ guess, reply });
    this.cracked = reply[0] === this.rules.length;
    this.over = this.cracked || this.rows.length === this.rules.rows;
    return reply;
  }

  /** For the codemaker. */
  get points() {
    return this.rules.perRow * this.rows.length + (this.cracked ? 0 : this.rules.uncrackedBonus);
  }

  /**
   * @param {Row} row
   * @param {boolean} repeats
   */
  require(row, repeats) {
    const fits = row.length === this.rules.length && row.every((colour) => colour >= 0 && colour < this.rules.colours);
    if (!fits || (!repeats && new Set(row).size < row.length)) throw new Error("that is not a row of this game");
  }
}

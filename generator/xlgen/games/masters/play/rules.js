// The rules of Masters, as in rules.py. The tests compare the two, move for move.

/** @typedef {number[]} Row each colour is an index into the spec's list */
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
 * @property {number} wrongPegsBonus
 */
/** @typedef {{rounds: number, roundsLeft: number, maker: number, totals: number[]}} Score of a match, by seat */

/**
 * Return the pegs that a guess earns. A pawn of the code gives one peg at most, black ones first.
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
    this.checkRow(code, rules.codeRepeats);
  }

  /** @param {Row} guess */
  guess(guess) {
    if (this.over) throw new Error("the round is over");
    this.checkRow(guess, this.rules.guessRepeats);
    const reply = replyTo(this.code, guess);
    this.rows.push({ guess, reply });
    this.cracked = reply[0] === this.rules.length;
    this.over = this.cracked || this.rows.length === this.rules.rows;
    return reply;
  }

  /** Return the codemaker's score for this round. */
  get points() {
    return this.rules.perRow * this.rows.length + (this.cracked ? 0 : this.rules.uncrackedBonus);
  }

  /**
   * @param {Row} row
   * @param {boolean} repeats
   */
  checkRow(row, repeats) {
    const fits = row.length === this.rules.length && row.every((colour) => colour >= 0 && colour < this.rules.colours);
    if (!fits || (!repeats && new Set(row).size < row.length)) throw new Error("that is not a row of this game");
  }
}

/**
 * Return the score after a finished round, with the roles swapped.
 * @param {Score} score
 * @param {Round} round
 * @returns {Score}
 */
function scoreAfterRound(score, round) {
  const totals = score.totals.map((total, seat) => (seat === score.maker ? total + round.points : total));
  return { ...score, totals, maker: 1 - score.maker, roundsLeft: score.roundsLeft - 1 };
}

/**
 * Return the score with the codebreaker's bonus for wrong pegs. The round is then played again in the same roles.
 * @param {MastersRules} rules
 * @param {Score} score
 * @returns {Score}
 */
function scoreAfterWrongPegs(rules, score) {
  const totals = score.totals.map((total, seat) => (seat === score.maker ? total : total + rules.wrongPegsBonus));
  return { ...score, totals };
}

/**
 * Return the seat that won, or null if the match is a draw or is not over.
 * @param {Score} score
 */
function matchWinner({ roundsLeft, totals }) {
  return roundsLeft || totals[0] === totals[1] ? null : totals.indexOf(Math.max(...totals));
}

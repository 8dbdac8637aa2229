// The rules of Shades, as in rules.py. The tests compare the two, move for move.

/** @typedef {number[]} Card its cyan, magenta, yellow and black */
/**
 * @typedef {object} ShadesRules
 * @property {number} hand
 * @property {number[]} inks
 * @property {string} declare
 * @property {string} penaltyCards
 * @property {Record<string, number>} limits
 * @property {number | null} rounds if their number is fixed, nobody goes out
 */
/**
 * @typedef {object} Standing
 * @property {(number | null)[]} penalties by seat; null for whoever is out
 * @property {boolean} playoff
 * @property {number} played rounds
 */

/** One player's round: cards are turned up one by one, until one misses or none is left. */
class Turn {
  /** @param {ShadesRules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {Card[]} */
    this.cards = [];
    this.inks = rules.inks;
    /** @type {number | null} */
    this.penalty = null;
  }

  get mustDeclare() {
    const choosing = this.cards.length === 2 && this.inks.length > 1 && this.penalty === null;
    return choosing && this.rules.declare === "after_second";
  }

  /** @param {number} ink */
  declare(ink) {
    if (!this.mustDeclare || !this.inks.includes(ink)) throw new Error("that ink cannot be named now");
    this.inks = [ink];
  }

  /** @param {Card} card */
  turnUp(card) {
    if (this.penalty !== null || this.mustDeclare) throw new Error("no card can be turned up now");
    const before = this.cards.at(-1);
    const rising = this.inks.filter((ink) => !before || card[ink] > before[ink]);
    this.cards.push(card);
    if (!rising.length) {
      this.penalty = this.rules.hand - this.cards.length + 1;
      return;
    }
    this.inks = rising;
    if (this.cards.length === this.rules.hand) this.penalty = 0;
  }
}

/** @param {Standing} standing */
function seatsIn(standing) {
  return range(standing.penalties.length).filter((seat) => standing.penalties[seat] !== null);
}

/**
 * @param {ShadesRules} rules
 * @param {Standing} standing
 */
function limitFor(rules, standing) {
  return rules.limits[seatsIn(standing).length];
}

/**
 * Return the seats that have won, or none while the game goes on.
 * @param {ShadesRules} rules
 * @param {Standing} standing
 */
function winnersOf(rules, standing) {
  const seats = seatsIn(standing);
  if (seats.length > 1 && standing.played !== rules.rounds) return [];
  const fewest = Math.min(...standing.penalties.map((total) => total ?? Infinity));
  return seats.filter((seat) => standing.penalties[seat] === fewest);
}

/**
 * Return whether penalty cards lie with their owners now, and so are missing from the deal.
 * @param {ShadesRules} rules
 * @param {Standing} standing
 */
function keepsCards(rules, standing) {
  return rules.penaltyCards === "kept" && !standing.playoff;
}

/**
 * Return the standing after a round.
 * @param {ShadesRules} rules
 * @param {Standing} standing
 * @param {number[]} costs by seat, the penalty cards of that round
 * @returns {Standing}
 */
function standingAfter(rules, standing, costs) {
  const totals = standing.penalties.map((before, seat) => (before === null ? null : before + costs[seat]));
  const played = standing.played + 1;
  if (rules.rounds) return { penalties: totals, playoff: false, played };

  /** @param {number} most */
  const within = (most) => totals.map((total) => (total !== null && total <= most ? total : null));

  const staying = { penalties: within(limitFor(rules, standing)), playoff: false, played };
  if (seatsIn(staying).length && !standing.playoff) return staying;

  const fewest = Math.min(...totals.map((total) => total ?? Infinity));
  const leaders = { penalties: within(fewest), playoff: standing.playoff, played };
  return seatsIn(leaders).length === 1 ? leaders : { penalties: totals, playoff: true, played };
}

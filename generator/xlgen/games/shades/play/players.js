// Model players, as in players.py.
// They see each circle with noise, and go for the ink whose readings lie furthest apart.

/**
 * @typedef {object} DeckCard
 * @property {Card} inks
 * @property {number[][]} slopes how its inks change with L, a and b
 * @property {Drawing} circle
 * @property {Drawing | null} numbers null in a deck that is too large to draw
 */
/** @typedef {{name: string, noise: number | null, clean: number}} Skill with null for noise, it only guesses */

/** @type {{rules: ShadesRules, players: number[], deck: DeckCard[], skills: Skill[]}} */
const SHADES = PAGE.game;

// A player who only guesses reads each ink as a random value in the deck's range.
const DECK_VALUES = SHADES.deck.flatMap((card) => SHADES.rules.inks.map((ink) => card.inks[ink]));
const LEAST_VALUE = Math.min(...DECK_VALUES);
const VALUE_RANGE = Math.max(...DECK_VALUES) - LEAST_VALUE;

/**
 * Return the ink whose values lie furthest apart, the cards' order in that ink, and the smallest step in that order.
 * @param {number[][]} values
 * @param {number[]} inks
 * @param {Card | null} floor the card that they must rise from
 */
function bestOrder(values, inks, floor = null) {
  const plans = inks.map((ink) => {
    const order = range(values.length).sort((one, other) => values[one][ink] - values[other][ink]);
    const sequence = [...(floor ? [floor[ink]] : []), ...order.map((place) => values[place][ink])];
    const margin = Math.min(...sequence.slice(1).map((value, step) => value - sequence[step]));
    return { ink, order, margin };
  });
  return plans.reduce((best, plan) => (plan.margin > best.margin ? plan : best));
}

/**
 * Play a hand as a model player, and return the number of penalty cards.
 * @param {DeckCard[]} hand
 * @param {Skill} skill
 */
function modelCost(hand, skill) {
  const readings = hand.map((card) => reading(card, skill));
  const [first, second, ...rest] = bestOrder(readings, SHADES.rules.inks).order;
  const turn = new Turn(SHADES.rules);
  turn.turnUp(hand[first].inks);
  turn.turnUp(hand[second].inks);

  const restReadings = rest.map((place) => readings[place]);
  const plan = bestOrder(restReadings, turn.inks, hand[second].inks);
  if (turn.mustDeclare) turn.declare(plan.ink);
  for (const place of plan.order) {
    if (turn.penalty === null) turn.turnUp(hand[rest[place]].inks);
  }
  return turn.penalty ?? 0;
}

/**
 * Return the ink values that a model player believes a circle to have.
 * @param {DeckCard} card
 * @param {Skill} skill
 */
function reading(card, { noise }) {
  if (noise === null) return card.inks.map(() => LEAST_VALUE + Math.random() * VALUE_RANGE);
  const errors = card.slopes.map(() => noise * randomNormal());
  return card.inks.map((value, ink) =>
    errors.reduce((sum, error, axis) => sum + error * card.slopes[axis][ink], value),
  );
}

/** Draw from the standard normal distribution, by the Box-Muller transform. */
function randomNormal() {
  return Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
}

// A game of Shades against model players, as plain data that can be stored.

/**
 * @typedef {object} Match
 * @property {number} round
 * @property {Standing} standing when this round began
 * @property {number[][]} kept by seat, all penalty cards from earlier rounds
 * @property {number[][]} hands by seat; a card is its index in the deck
 * @property {number[]} turned your cards, in the order of turning up
 * @property {number | null} named your ink
 * @property {number[] | null} costs by seat, once the round is over
 */
/**
 * @typedef {object} ShadesState
 * @property {number} players
 * @property {string} skill
 * @property {{hands: number, clean: number}} record
 * @property {Match | null} match
 */

const MOST_ROUNDS_SKIPPED = 500; // good models with an easy deck may never miss

/** @param {number} players */
function newMatch(players) {
  const standing = { penalties: range(players).map(() => 0), playoff: false, played: 0 };
  const kept = range(players).map(() => []);
  return dealRound(1, standing, kept);
}

/**
 * @param {number} round
 * @param {Standing} standing
 * @param {number[][]} kept
 * @returns {Match}
 */
function dealRound(round, standing, kept) {
  const seats = seatsIn(standing);
  const aside = keepsCards(SHADES.rules, standing) ? seats.flatMap((seat) => kept[seat]) : [];
  const pile = shuffled(range(SHADES.deck.length).filter((card) => !aside.includes(card)));
  const hands = standing.penalties.map((_, seat) => (seats.includes(seat) ? pile.splice(0, SHADES.rules.hand) : []));
  return { round, standing, kept, hands, turned: [], named: null, costs: null };
}

/**
 * Replay the cards that you have turned up by the rules.
 * @param {Match} match
 */
function yourTurn(match) {
  const turn = new Turn(SHADES.rules);
  for (const card of match.turned) {
    turn.turnUp(SHADES.deck[card].inks);
    if (turn.mustDeclare && match.named !== null) turn.declare(match.named);
  }
  return turn;
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 * @param {number} card
 */
function turnUpCard(state, match, card) {
  match.turned.push(card);
  const { penalty } = yourTurn(match);
  if (penalty === null) return;
  state.record.hands += 1;
  if (penalty === 0) state.record.clean += 1;
  endRound(state, match, penalty);
}

/**
 * @param {ShadesState} state
 * @param {Match} match
 * @param {number} yourCost
 */
function endRound(state, match, yourCost) {
  const skill = SHADES.skills.find(({ name }) => name === state.skill) ?? SHADES.skills[0];
  match.costs = match.hands.map((hand, seat) => {
    const cards = hand.map((card) => SHADES.deck[card]);
    if (!hand.length) return 0;
    return seat === YOU ? yourCost : modelCost(cards, skill);
  });
}

/**
 * Return the standing, including this round once it is over.
 * @param {Match} match
 */
function standingNow(match) {
  return match.costs ? standingAfter(SHADES.rules, match.standing, match.costs) : match.standing;
}

/** @param {Match} match */
function winnersNow(match) {
  return winnersOf(SHADES.rules, standingNow(match));
}

/** @param {Match} match a round that is over */
function nextRound(match) {
  const kept = match.hands.map((hand, seat) => {
    const inOrder = seat === YOU ? [...new Set([...match.turned, ...hand])] : hand;
    const cost = match.costs?.[seat] ?? 0;
    return [...match.kept[seat], ...inOrder.slice(SHADES.rules.hand - cost)];
  });
  return dealRound(match.round + 1, standingNow(match), kept);
}

/**
 * Let the models finish a game that you are out of.
 * @param {ShadesState} state
 * @param {Match} match
 */
function playToEnd(state, match) {
  const last = match.round + MOST_ROUNDS_SKIPPED;
  while (!winnersNow(match).length && match.round < last) {
    match = nextRound(match);
    endRound(state, match, 0);
  }
  return match;
}

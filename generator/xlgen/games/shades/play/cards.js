// Your cards on the page. A number side is only ever drawn once its card has been turned up.

const INK_KEYS = ["cyan", "magenta", "yellow", "black"];
const MOST_CARDS_ACROSS = 5;

/**
 * @param {ShadesState} state
 * @param {Match} match
 */
function handView(state, match) {
  const turn = yourTurn(match);
  const mayTurn = turn.penalty === null && !turn.mustDeclare;
  const places = match.hands[YOU].map((card, place) => {
    if (match.turned.includes(card)) return make("div.card.gone");
    const action = mayTurn ? move(() => turnUpCard(state, match, card)) : null;
    const element = button(`card-${place}`, "card", action, svg(SHADES.deck[card].circle));
    return withKey(ITEM_KEYS[place], labelled(element, word("card", { number: place + 1 })));
  });
  return cardRow(places);
}

/**
 * Show the cards that you turned up, with room for those that are still to come.
 * @param {Match} match
 */
function laidView(match) {
  const turn = yourTurn(match);
  const rest = match.hands[YOU].filter((card) => !match.turned.includes(card));
  const laid = match.turned.map((card, place) => {
    const missed = Boolean(turn.penalty) && place === match.turned.length - 1;
    const mark = place === 0 ? "first" : missed ? "missed" : "rose";
    return make(`figure.${mark}`, numberSide(card), make("figcaption", ...caption(card, turn.inks)));
  });
  const open = rest.map((card, index) => {
    if (turn.penalty === null) return make("div.card.empty", String(laid.length + index + 1));
    return make("figure.lost", circleSide(card));
  });
  return cardRow([...laid, ...open]);
}

/** Show the empty places of a player who is out. They keep the button below away from where the next hand will lie. */
function noHandView() {
  return cardRow(range(SHADES.rules.hand).map(() => make("div.card.empty")));
}

/**
 * Return a card's caption, which is its value once a single ink is in play.
 * @param {number} card
 * @param {number[]} inks
 */
function caption(card, inks) {
  if (inks.length > 1) return [];
  return [inkChip(inks[0]), String(SHADES.deck[card].inks[inks[0]])];
}

/**
 * Show an order of your hand that has no miss.
 * @param {Match} match
 */
function solutionView(match) {
  const hand = match.hands[YOU];
  const values = hand.map((card) => SHADES.deck[card].inks);
  const { ink, order } = bestOrder(values, SHADES.rules.inks);
  const cards = order.map((place) => {
    const card = hand[place];
    return make("figure", circleSide(card), make("figcaption", ...caption(card, [ink])));
  });
  return make("section.stage.solution", rich("p", marked("solution", { ink: word(INK_KEYS[ink]) })), cardRow(cards));
}

/** @param {number} ink */
function inkChip(ink) {
  return svg(PAGE.pictures[INK_KEYS[ink]]);
}

/** @param {number} card */
function circleSide(card) {
  return make("div.card", svg(SHADES.deck[card].circle));
}

/** @param {number} card */
function numberSide(card) {
  const { inks, numbers, circle } = SHADES.deck[card];
  const lines = SHADES.rules.inks.map((ink) => make("span", inkChip(ink), String(inks[ink])));
  const face = numbers ? make("div.card", svg(numbers)) : make("div.card.listed", svg(circle), make("p", ...lines));
  return labelled(face, SHADES.rules.inks.map((ink) => `${word(INK_KEYS[ink])} ${inks[ink]}`).join(", "));
}

/** @param {HTMLElement[]} cards */
function cardRow(cards) {
  const [, , width, height] = SHADES.deck[0].circle.box.split(" ");
  const row = evenGrid("div.cards", MOST_CARDS_ACROSS, cards);
  row.style.setProperty("--shape", `${width} / ${height}`);
  return row;
}

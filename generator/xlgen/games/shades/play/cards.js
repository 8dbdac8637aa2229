// Your cards on the page. A number side is only ever drawn once its card has been turned up.

const INK_KEYS = ["cyan", "magenta", "yellow", "black"];

/**
 * @param {ShadesState} state
 * @param {Match} match
 * @param {Act} act
 */
function handView(state, match, act) {
  const turn = yourTurn(match);
  const mayTurn = turn.penalty === null && !turn.mustDeclare;
  const places = match.hands[YOU].map((card, place) => {
    if (match.turned.includes(card)) return make("div.card.gone");
    const action = mayTurn ? act(() => turnUpCard(state, match, card)) : null;
    const element = button(`card-${place}`, "card", action, drawn(SHADES.deck[card].circle));
    return withShortcut(labelled(element, word("card", { number: place + 1 })), String(place + 1));
  });
  return cardRow(places);
}

/**
 * The cards that you turned up, with room for those that are still to come.
 * @param {Match} match
 */
function laidView(match) {
  const turn = yourTurn(match);
  const rest = match.hands[YOU].filter((card) => !match.turned.includes(card));
  const laid = match.turned.map((card, place) => {
    const missed = Boolean(turn.penalty) && place === match.turned.length - 1;
    const mark = place === 0 ? "first" : missed ? "missed" : "rose";
    return make(`figure.${mark}`, numberSide(card), make("figcaption", ...valuesIn(card, turn.inks, place)));
  });
  const open = rest.map((card, index) => {
    if (turn.penalty === null) return make("div.card.empty", String(laid.length + index + 1));
    return make("figure.lost", circleSide(card));
  });
  return cardRow([...laid, ...open]);
}

/**
 * Once a single ink counts, its value stands large under each card.
 * @param {number} card
 * @param {number[]} inks
 * @param {number} place
 */
function valuesIn(card, inks, place) {
  if (inks.length > 1) return [place === 0 && "\u00a0"];
  return [drawn(SHADES.chips[inks[0]]), String(SHADES.deck[card].inks[inks[0]])];
}

/** @param {Match} match */
function solutionView(match) {
  const hand = match.hands[YOU];
  const values = hand.map((card) => SHADES.deck[card].inks);
  const { ink, order } = bestOrder(values, SHADES.rules.inks);
  const cards = order.map((place) => {
    const card = hand[place];
    return make("figure", circleSide(card), make("figcaption", ...valuesIn(card, [ink], place)));
  });
  return make("section.solution", rich("p", marked("solution", { ink: word(INK_KEYS[ink]) })), cardRow(cards));
}

/** @param {number} card */
function circleSide(card) {
  return make("div.card", drawn(SHADES.deck[card].circle));
}

/** @param {number} card */
function numberSide(card) {
  const { inks, numbers, circle } = SHADES.deck[card];
  const lines = SHADES.rules.inks.map((ink) => make("span", drawn(SHADES.chips[ink]), String(inks[ink])));
  const face = numbers ? make("div.card", drawn(numbers)) : make("div.card.listed", drawn(circle), make("p", ...lines));
  return labelled(face, SHADES.rules.inks.map((ink) => `${word(INK_KEYS[ink])} ${inks[ink]}`).join(", "));
}

/** @param {HTMLElement[]} cards */
function cardRow(cards) {
  const [, , width, height] = SHADES.deck[0].circle.box.split(" ");
  const row = make("div.cards", ...cards);
  const lines = Math.ceil(cards.length / 5);
  row.style.setProperty("--across", String(Math.ceil(cards.length / lines)));
  row.style.setProperty("--shape", `${width} / ${height}`);
  return row;
}

// The board on the page: the code at the top and row 1 at the bottom, as the codebreaker sees the table.

/** @typedef {{pawns: Child[], pegs: Child[], note?: string, mark?: string}} Lane */

const MOST_LANES_SHOWN = 12; // a longer board grows with the game
const PAWN_KEYS = "1234567890qwerty";

/**
 * @param {Child[]} code
 * @param {Lane[]} lanes those that are in use, from row 1
 */
function boardView(code, lanes) {
  const { rows, length } = MASTERS.rules;
  const shown = Math.max(lanes.length, Math.min(rows, MOST_LANES_SHOWN));
  const views = upTo(shown).map((index) => {
    const { pawns, pegs, note, mark } = lanes[index] ?? { pawns: pawnViews([]), pegs: [pegsView(null)], mark: "free" };
    const number = make("span.number", String(index + 1));
    return make(mark ? `div.lane.${mark}` : "div.lane", number, ...pawns, ...pegs, make("span.left", note));
  });
  const board = make("div.board", make("div.lane.code", make("span.number"), ...code), ...views.reverse());
  board.style.setProperty("--length", String(length));
  board.style.setProperty("--holes", String(Math.ceil(length / 2)));
  return board;
}

/**
 * @param {Row} row which may be unfinished
 * @returns {Child[]}
 */
function pawnViews(row) {
  return upTo(MASTERS.rules.length).map((place) => {
    if (place >= row.length) return make("span.place");
    return labelled(make("span.pawn", drawn(MASTERS.pawns[row[place]])), word(`colour-${row[place]}`));
  });
}

function hiddenCode() {
  return upTo(MASTERS.rules.length).map(() => make("span.place.secret", "?"));
}

/** @param {Reply | null} reply */
function pegsView(reply) {
  const [blacks, whites] = reply ?? [0, 0];
  const marks = upTo(MASTERS.rules.length).map((hole) => {
    if (hole < blacks) return "black";
    return hole < blacks + whites ? "blank" : "none";
  });
  const plate = make("span.pegs", ...marks.map((mark) => drawn(MASTERS.pegs[mark])));
  return reply ? labelled(plate, word("pegs", { blacks, whites })) : plate;
}

/**
 * @param {Answered} row
 * @returns {Lane}
 */
function answeredLane({ guess, reply }) {
  return { pawns: pawnViews(guess), pegs: [pegsView(reply)] };
}

/**
 * Buttons that lay a row pawn by pawn.
 * @param {Row} row
 * @param {boolean} repeats
 * @param {Act} act
 * @param {string} key of the button for a full row
 * @param {() => void} finish
 */
function rowControls(row, repeats, act, key, finish) {
  const isFull = row.length === MASTERS.rules.length;
  const pawns = MASTERS.pawns.map((pawn, colour) => {
    const isFree = !isFull && (repeats || !row.includes(colour));
    const name = word(`colour-${colour}`);
    const lay = isFree ? act(() => row.push(colour)) : null;
    const choice = button(`colour-${colour}`, "choice", lay, drawn(pawn), make("small", name));
    return withShortcut(choice, PAWN_KEYS[colour]);
  });
  const undo = button("undo", "plain", row.length ? act(() => row.pop()) : null, word("undo"));
  const done = button(key, "main", isFull ? act(finish) : null, word(key));
  return [make("div.tray", ...pawns), make("div.actions", withShortcut(undo, "Backspace"), done)];
}

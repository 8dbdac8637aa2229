// The board and the buttons that fill it. The code is at the top and row 1 at the bottom, as the codebreaker sees them.

/** @typedef {{guess: Row, reply: Reply | null, note?: string, kind?: string}} Lane `kind` is a CSS class */

const MOST_PAWNS_ACROSS = 8; // in the tray; more would be too small for a finger on a phone

/**
 * @param {Child[]} code
 * @param {Lane[]} lanes those that are in use, from row 1
 */
function boardView(code, lanes) {
  const { rows, length } = MASTERS.rules;
  const views = range(rows).map((index) => {
    const { guess, reply, note, kind = "answered" } = lanes[index] ?? { guess: [], reply: null, kind: "free" };
    const number = make("span.number", String(index + 1));
    const lane = make(`div.lane.${kind}`, number, ...pawnViews(guess), pegsView(reply), make("span.left", note));
    lane.id = `row-${index + 1}`;
    return lane;
  });
  const board = make("div.board.scrolls", make("div.lane.code", make("span.number"), ...code), ...views.reverse());
  board.style.setProperty("--length", String(length));
  board.style.setProperty("--holes", String(Math.ceil(length / 2)));
  return board;
}

/** @param {Row} row which may be unfinished */
function pawnViews(row) {
  return range(MASTERS.rules.length).map((place) => {
    if (place >= row.length) return make("span.place");
    return labelled(make("span.pawn", svg(MASTERS.pawns[row[place]])), word(`colour-${row[place]}`));
  });
}

function hiddenCodeViews() {
  return range(MASTERS.rules.length).map(() => make("span.place.secret", "?"));
}

/** @param {Reply | null} reply */
function pegsView(reply) {
  const [blacks, whites] = reply ?? [0, 0];
  const marks = range(MASTERS.rules.length).map((hole) => {
    if (hole < blacks) return "black";
    return hole < blacks + whites ? "blank" : "none";
  });
  const plate = make("span.pegs", ...marks.map((mark) => svg(PAGE.pictures[mark])));
  return reply ? labelled(plate, word("pegs", { blacks, whites })) : plate;
}

/**
 * Create the buttons that lay a row pawn by pawn.
 * @param {Board} board
 * @param {boolean} repeats whether a colour may be laid twice
 * @param {string} key of the text on the button that finishes the row
 */
function pawnControls(board, repeats, key) {
  const { row } = board;
  const isFull = row.length === MASTERS.rules.length;
  const pawns = MASTERS.pawns.map((pawn, colour) => {
    const name = word(`colour-${colour}`);
    const lay = !isFull && (repeats || !row.includes(colour)) ? move(() => row.push(colour)) : null;
    const choice = button(`colour-${colour}`, "choice", lay, svg(pawn), make("small", name));
    return withKey(ITEM_KEYS[colour], labelled(choice, name));
  });
  const finish = mainButton(key, isFull ? () => finishRow(board) : null);
  return [evenGrid("div.tray", MOST_PAWNS_ACROSS, pawns), make("div.actions", undoButton(row), finish)];
}

/**
 * Create the buttons that set an answer peg by peg. An answer without pegs has to be chosen too, so that there is
 * nothing to send until the player has answered this row.
 * @param {Board} board
 * @param {Row} code
 */
function pegControls(board, code) {
  const { pegs } = board;
  const hasRoom = pegs.length < MASTERS.rules.length && !pegs.includes("none");
  const choices = ["black", "blank"].map((mark, index) => {
    const add = hasRoom ? move(() => pegs.push(mark)) : null;
    return withKey(ITEM_KEYS[index], button(mark, "peg", add, svg(PAGE.pictures[mark]), word(mark)));
  });
  const chooseNone = pegs.length ? null : move(() => pegs.push("none"));
  choices.push(withKey("0", button("no-pegs", "peg", chooseNone, word("no-pegs"))));

  const [blacks, whites] = yourReply(board);
  const send = mainButton("answer", pegs.length ? () => sendAnswer(board, code) : null);
  send.append(make("small.reply", word("pegs", { blacks, whites })));
  return [make("div.peg-choices", ...choices), make("div.actions", undoButton(pegs), send)];
}

/** @param {unknown[]} pieces the pawns or pegs whose last one the button takes back */
function undoButton(pieces) {
  const undo = pieces.length ? move(() => pieces.pop()) : null;
  return withKey("Backspace", button("undo", "plain", undo, word("undo")));
}

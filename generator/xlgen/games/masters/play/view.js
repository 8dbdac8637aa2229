// The screens of Masters: crack a code, or hide one from the proved strategy.

/** @typedef {{code: Row, guesses: Row[], laying: Row}} Cracking */
/** @typedef {{code: Row, hidden: boolean, replies: Reply[], setting: Reply}} Hiding */
/** @typedef {{cracking: Cracking | null, hiding: Hiding | null}} MastersState */

startPage({
  /** @returns {MastersState} */
  begin: () => ({ cracking: null, hiding: null }),
  isRunning: (state) => Boolean(state.cracking ?? state.hiding),
  leave: (state) => void Object.assign(state, { cracking: null, hiding: null }),
  view(state, act) {
    if (state.cracking) return crackingView(state, state.cracking, act);
    if (state.hiding && MASTERS.strategy) return hidingView(state, state.hiding, MASTERS.strategy, act);
    const pawns = make("div.tray", ...MASTERS.pawns.map((pawn) => make("span.choice", drawn(pawn))));
    return [make("section.stage", rich("p.goal", marked("goal")), pawns, roleChoice(state, act))];
  },
});

/**
 * @param {MastersState} state
 * @param {Act} act
 */
function roleChoice(state, act) {
  const crack = act(() => {
    state.cracking = { code: anyCode(), guesses: [], laying: [] };
    state.hiding = null;
  });
  const hide = act(() => {
    state.cracking = null;
    state.hiding = { code: [], hidden: false, replies: [], setting: [0, 0] };
  });
  return make(
    "div.actions",
    button("crack", "main", crack, word("crack")),
    MASTERS.strategy ? button("hide", "main", hide, word("hide")) : rich("p.note", marked("too-large")),
  );
}

/**
 * @param {MastersState} state
 * @param {Cracking} game
 * @param {Act} act
 */
function crackingView(state, game, act) {
  const round = new Round(MASTERS.rules, game.code);
  game.guesses.forEach((guess) => round.guess(guess));
  if (round.over) return endView(state, round, act);

  const number = round.rows.length + 1;
  const laying = { pawns: pawnViews(game.laying), pegs: [pegsView(null)], mark: "follow" };
  const last = round.rows.at(-1)?.reply;
  const news = last ? marked("earned", { blacks: last[0], whites: last[1], number: number - 1 }) : "";
  const controls = rowControls(game.laying, MASTERS.rules.guessRepeats, act, "guess", () => {
    game.guesses.push(game.laying);
    game.laying = [];
  });
  return [
    boardView(hiddenCode(), [...round.rows.map(answeredLane), laying]),
    make("section.controls", prompted(news, marked("lay", { number })), ...controls),
  ];
}

/**
 * @param {MastersState} state
 * @param {Round} round
 * @param {Act} act
 */
function endView(state, round, act) {
  const left = codesLeft(round.rows);
  const lanes = round.rows.map((row, index) => ({ ...answeredLane(row), note: String(left[index]) }));
  const verdict = marked(round.cracked ? "cracked" : "not-cracked", { number: round.rows.length });
  const summary = prompted(verdict, marked("points", { count: round.points }));
  const legend = rich("p.note", marked("left", { count: everyCode().length }));
  const board = boardView(pawnViews(round.code), lanes);
  board.classList.add("over");
  return [board, make("section.controls", summary, legend, roleChoice(state, act))];
}

/**
 * @param {MastersState} state
 * @param {Hiding} game
 * @param {Strategy} strategy
 * @param {Act} act
 */
function hidingView(state, game, strategy, act) {
  if (!game.hidden) {
    const controls = rowControls(game.code, MASTERS.rules.codeRepeats, act, "ready", () => (game.hidden = true));
    const board = boardView(pawnViews(game.code), []);
    board.querySelector(".code")?.classList.add("follow");
    return [board, make("section.controls", prompted(marked("lay-code")), ...controls)];
  }
  const { rows, next } = followed(strategy, game.replies);
  if (next) {
    const asked = { pawns: pawnViews(next), pegs: [pegsView(game.setting)], mark: "follow" };
    const reminder = make("div.reminder", make("span", word("your-code")), ...pawnViews(game.code));
    const question = prompted(marked("set-pegs", { number: rows.length + 1 }));
    return [
      boardView(pawnViews(game.code), [...rows.map(answeredLane), asked]),
      make("section.controls", question, reminder, ...pegControls(game, act)),
    ];
  }
  if (rows.some((row) => !agrees(game.code, row))) return wrongPegsView(game, rows, act);
  const round = new Round(MASTERS.rules, game.code);
  rows.forEach(({ guess }) => round.guess(guess));
  return endView(state, round, act);
}

/**
 * @param {Hiding} game
 * @param {Act} act
 */
function pegControls(game, act) {
  const [blacks, whites] = game.setting;
  const hasRoom = blacks + whites < MASTERS.rules.length;
  const pegs = ["black", "blank"].map((mark, kind) => {
    const add = hasRoom ? act(() => (game.setting[kind] += 1)) : null;
    return withShortcut(button(mark, "peg", add, drawn(MASTERS.pegs[mark]), word(mark)), String(kind + 1));
  });
  const clear = button("undo", "plain", blacks + whites ? act(() => (game.setting = [0, 0])) : null, word("undo"));
  const answer = act(() => {
    game.replies.push(game.setting);
    game.setting = [0, 0];
  });
  return [
    make("div.actions", ...pegs),
    make("div.actions", withShortcut(clear, "Backspace"), button("answer", "main", answer, word("answer"))),
  ];
}

/**
 * The strategy never looks at the code. It stops where the pegs leave no code, or where it is told that it has won.
 * @param {Hiding} game
 * @param {Answered[]} rows
 * @param {Act} act
 */
function wrongPegsView(game, rows, act) {
  const clashing = contradiction(rows);
  const wrong = rows.findIndex((row) => !agrees(game.code, row));
  const lanes = rows.map((row, place) => {
    const isBlamed = place === wrong || clashing.includes(place);
    return isBlamed ? { ...answeredLane(row), mark: "wrong", note: "!" } : answeredLane(row);
  });
  const numbers = clashing.map((place) => place + 1).join(", ");
  const clash = clashing.length ? marked(clashing.length > 1 ? "clash" : "impossible", { number: numbers }) : "";
  const [blacks, whites] = replyTo(game.code, rows[wrong].guess);
  const truth = marked("should-be", { number: wrong + 1, blacks, whites });
  const redo = act(() => game.replies.splice(wrong));
  return [
    boardView(pawnViews(game.code), lanes),
    make(
      "section.controls",
      prompted(clash, truth),
      rich("p.note", marked("wrong")),
      make("div.actions", button("redo", "main", redo, word("redo", { number: wrong + 1 }))),
    ),
  ];
}

// The frame around a game. It stores the game's state, and draws the page from that state after every move.

/**
 * @template S
 * @typedef {object} BrowserGame
 * @property {() => S} firstState
 * @property {(state: S) => boolean} isStarted whether the start screen was left
 * @property {(state: S) => boolean} isUnfinished whether going back to the start screen would lose a game
 * @property {(state: S) => void} leave goes back to the start screen
 * @property {(state: S) => Child[]} view
 */

const YOU = 0; // the seat of the person at the screen

/** @type {{game: BrowserGame<any>, state: any, stored: string | null}} `stored` is the stored state as last seen */
let current;

/**
 * @template S
 * @param {BrowserGame<S>} game
 */
function startPage(game) {
  current = { game, state: null, stored: null };
  restoreState();
  listenForInput();
  window.addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", catchUp); // a phone sends no events to a sleeping tab
}

function restoreState() {
  current.stored = load("state");
  try {
    current.state = { ...current.game.firstState(), ...JSON.parse(current.stored ?? "{}") };
    drawPage();
  } catch {
    current.state = current.game.firstState(); // the stored state is damaged
    drawPage();
  }
}

/** Take over the moves that were made in another tab, and return whether there were any. */
function catchUp() {
  const isBehind = load("state") !== current.stored;
  if (isBehind) restoreState();
  return isBehind;
}

/**
 * Return a control's action, which changes the state, stores it and draws it.
 * @template T
 * @param {(value: T) => unknown} change
 * @returns {(value?: any) => void}
 */
function move(change) {
  return (value) => {
    if (catchUp()) return; // the move was meant for a screen that is out of date
    change(value);
    save("state", JSON.stringify(current.state));
    current.stored = load("state");
    drawPage();
  };
}

/**
 * Create the button that Enter presses.
 * @param {string} key of its text
 * @param {(() => unknown) | null} change without one, the button is disabled
 */
function mainButton(key, change) {
  return withKey("Enter", button(key, "main", change && move(change), word(key)));
}

/**
 * Create a labelled dropdown for one of the state's settings.
 * @param {string} name of the setting, and key of its label
 * @param {[unknown, string][]} choices each value with its label
 */
function setting(name, choices) {
  const choose = move((value) => (current.state[name] = value));
  return make("label", word(name), dropdown(name, choices, current.state[name], choose));
}

function drawPage() {
  const focusedName = document.activeElement?.getAttribute("name");
  document.documentElement.lang = language.code;
  document.title = language.title;
  byId("title").textContent = language.title;
  byId("imprint").textContent = [language.imprint, PAGE.logoLeftOut ? word("no-logo") : ""].join(" ").trim();
  byId("tools").replaceChildren(...headerControls());
  byId("game").replaceChildren(make("div.view", ...current.game.view(current.state)));
  const news = [...document.querySelectorAll(".prompt, .verdict")];
  byId("announcement").textContent = news.map((element) => element.textContent).join(" ");

  if (focusedName) {
    const control = document.querySelector(`[name="${focusedName}"]:enabled:not([hidden])`) ?? byId("game");
    /** @type {HTMLElement} */ (control).focus({ preventScroll: true });
  }
  document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

function headerControls() {
  const newGame = button("leave", "plain", askToLeave, word("new-game"));
  newGame.hidden = !current.game.isStarted(current.state);

  const languages = dropdown(
    "language",
    PAGE.languages.map((choice) => [choice.code, choice.name]),
    language.code,
    (code) => {
      chooseLanguage(code);
      drawPage();
    },
  );
  languages.setAttribute("aria-label", word("language"));
  languages.hidden = PAGE.languages.length === 1;
  return [button("rules", "plain", showRules, word("rules")), newGame, languages];
}

function askToLeave() {
  const leave = move(() => current.game.leave(current.state));
  if (!current.game.isUnfinished(current.state)) return leave();
  const giveUp = () => {
    closeDialog();
    leave();
  };
  const answers = make(
    "div.actions",
    button("stay", "main", closeDialog, word("stay")),
    button("give-up", "plain", giveUp, word("new-game")),
  );
  showDialog(word("new-game"), make("div.question", rich("p", marked("give-up")), answers));
}

function showRules() {
  const header = make("header", make("h2", word("rules")), button("close", "plain", closeDialog, word("close")));
  showDialog(word("rules"), header, make("div.sections", ...ruleSections()));
}

/**
 * @param {string} label
 * @param {...Node} children
 */
function showDialog(label, ...children) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  dialog.setAttribute("aria-label", label);
  dialog.replaceChildren(...children);
  dialog.showModal();
}

function closeDialog() {
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
}

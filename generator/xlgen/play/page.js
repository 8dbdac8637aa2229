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
  if (!isBehind) return false;
  if (document.querySelector("dialog[open] .question")) closeDialog(); // it was about a game that has moved on
  restoreState();
  return true;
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
 * Create the button that Enter presses. After a move it must be disabled or gone, since Enter may come twice.
 * @param {string} key of its text
 * @param {(() => unknown) | null} change without one, the button is disabled
 */
function mainButton(key, change) {
  return withKey("Enter", button(key, "main", change && move(change), word(key)));
}

/**
 * Create the button that leaves a round's result. It has a key and a place that no move has.
 * @param {string} key of its text
 * @param {() => unknown} change
 */
function onwardButton(key, change) {
  return withKey("ArrowRight", button(key, "main", move(change), word(key)));
}

/**
 * Create the button that leaves a game's result. Its key is not the one that led to that result.
 * @param {() => unknown} change
 */
function againButton(change) {
  return withKey("r", button("again", "main", move(change), word("again")));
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
  const oldStep = document.querySelector(".current")?.id;
  const oldScroll = document.querySelector("main .scrolls")?.scrollTop ?? 0;
  document.documentElement.lang = language.code;
  document.title = language.title;
  byId("title").textContent = language.title;
  byId("imprint").textContent = [language.imprint, PAGE.logoLeftOut ? word("no-logo") : ""].join(" ").trim();
  byId("tools").replaceChildren(...headerControls());
  byId("game").replaceChildren(make("div.view", ...current.game.view(current.state)));
  const news = [...document.querySelectorAll(".prompt, .verdict")];
  byId("announcement").textContent = news.map((element) => element.textContent).join(" ");

  if (focusedName) {
    const control = document.querySelector(`[name="${focusedName}"]:not([hidden])`) ?? byId("game");
    /** @type {HTMLElement} */ (control).focus({ preventScroll: true });
  }

  // The page stays where the player has scrolled it until the next row or round begins.
  const step = document.querySelector(".current");
  if (step?.id === oldStep) document.querySelector("main .scrolls")?.scrollTo(0, oldScroll);
  else step?.scrollIntoView({ block: "nearest" });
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
  const confirm = button("give-up", "plain", giveUp, word("new-game"));
  showDialog("new-game", "stay", make("div.question", rich("p", marked("give-up")), confirm));
}

function showRules() {
  const sections = make("div.sections", ...ruleSections());
  sections.tabIndex = -1;
  showDialog("rules", "close", sections);
  sections.focus({ preventScroll: true }); // so that Space scrolls the rules
}

/**
 * Open the dialog. The button that closes it lies over the page's header, so that it uncovers no move.
 * @param {string} titleKey
 * @param {string} closeKey
 * @param {HTMLElement} body
 */
function showDialog(titleKey, closeKey, body) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const close = withKey("Escape", button(closeKey, "main", closeDialog, word(closeKey)));
  dialog.setAttribute("aria-label", word(titleKey));
  dialog.replaceChildren(make("header", make("h2", word(titleKey)), close), body);
  dialog.showModal();
}

function closeDialog() {
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
}

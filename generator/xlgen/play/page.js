// The frame around a game: it keeps the game's state, and draws the page from it after every move.

/**
 * @template S
 * @typedef {object} PlayedGame
 * @property {() => S} begin the state on a first visit
 * @property {(state: S) => boolean} isRunning
 * @property {(state: S) => void} leave ends the running game
 * @property {(state: S, act: Act) => Child[]} view
 */

/** @typedef {(change: () => void) => () => void} Act turns a change of the state into a move, for a button */

/**
 * @template S
 * @param {PlayedGame<S>} game
 */
function startPage(game) {
  /** @type {S} */
  let state = recall("state") ?? game.begin();

  /** @type {Act} */
  function act(change) {
    return () => {
      const focused = document.activeElement?.getAttribute("name");
      change();
      remember("state", state);
      draw();
      refocus(focused);
    };
  }

  function draw() {
    const leave = act(() => game.leave(state));
    drawFrame(game.isRunning(state) ? leave : null, (code) => act(() => chooseLanguage(code))());
    byId("game").replaceChildren(make("div.view", ...game.view(state, act)));
    byId("said").textContent = document.querySelector(".prompt")?.textContent ?? "";
  }

  try {
    draw();
  } catch {
    state = game.begin(); // what was stored cannot be read
    draw();
  }
  document.addEventListener("keydown", pressShortcut);
}

/**
 * @param {(() => void) | null} leave
 * @param {(code: string) => void} choose
 */
function drawFrame(leave, choose) {
  document.documentElement.lang = language.code;
  document.title = language.title;
  byId("title").textContent = language.title;
  byId("imprint").textContent = [language.imprint, PAGE.logoLeftOut ? word("no-logo") : ""].join(" ");

  const languages = dropdown(
    "language",
    PAGE.languages.map(({ code, name }) => [code, name]),
    language.code,
    choose,
  );
  languages.setAttribute("aria-label", word("language"));
  languages.hidden = PAGE.languages.length === 1;
  const restart = button("leave", "plain", leave, word("new-game"));
  restart.hidden = leave === null;
  byId("tools").replaceChildren(button("rules", "plain", showRules, word("rules")), restart, languages);
}

function showRules() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("rules"));
  const close = button("close", "plain", () => dialog.close(), word("close"));
  dialog.setAttribute("aria-label", word("rules"));
  dialog.replaceChildren(make("header", make("h2", word("rules")), close), make("div.sections", ...ruleSections()));
  dialog.showModal();
}

/**
 * The focus stays on its control if that is still of use, or else moves to the likeliest next one.
 * @param {string | null | undefined} name
 */
function refocus(name) {
  const places = [`[name="${name}"]:enabled:not([hidden])`, "#game .main:enabled", "#game button:enabled"];
  const next = places.map((place) => document.querySelector(place)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  document.querySelector(".follow")?.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const isTyping = event.target instanceof HTMLSelectElement;
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || document.querySelector("dialog[open]")) return;
  const buttons = [...byId("game").querySelectorAll("button")];
  const pressed = buttons.find((one) => !one.disabled && one.ariaKeyShortcuts === event.key);
  if (pressed) {
    event.preventDefault();
    pressed.focus({ preventScroll: true });
    pressed.click();
  }
}

/**
 * @param {HTMLButtonElement} element
 * @param {string} key
 */
function withShortcut(element, key) {
  element.ariaKeyShortcuts = key;
  return element;
}

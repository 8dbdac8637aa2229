// Keys and taps. The screens are laid out so that a press which is repeated by mistake finds nothing that counts: a
// move leaves no other move under the finger, on the same key or in the focus. This file keeps the focus honest, and
// ignores a held key and the second half of a double tap.

const ITEM_KEYS = "1234567890qwerty"; // for the cards of a hand, or the colours of the pawns
const KEY_LABELS = new Map([["Enter", "Enter"], ["Backspace", "⌫"], ["ArrowRight", "→"], ["Escape", "Esc"]]);
const DOUBLE_TAP_TIME = 500; // ms
const DOUBLE_TAP_DISTANCE = 32; // px

let lastTap = { name: "", x: 0, y: 0, time: -Infinity };

function listenForInput() {
  document.addEventListener("click", checkTap, { capture: true });
  document.addEventListener("keydown", pressByKey);
}

/**
 * Give a button a key, and show that key on it.
 * @param {string} key a lowercase letter, a digit, or one of KEY_LABELS
 * @param {HTMLButtonElement} element
 */
function withKey(key, element) {
  const hint = make("kbd", KEY_LABELS.get(key) ?? key.toUpperCase());
  hint.setAttribute("aria-hidden", "true");
  element.setAttribute("aria-keyshortcuts", key);
  element.append(hint);
  return element;
}

/**
 * Let a tap through, unless it is the second of a double tap and another button has come under the finger.
 * @param {MouseEvent} event
 */
function checkTap(event) {
  const target = /** @type {Element} */ (event.target).closest("button");
  if (!target || event.detail === 0) return; // a click that comes from a key has no count

  // The event's own time says when the finger came down, however long a slow phone has kept the event waiting.
  const tap = { name: target.name, x: event.clientX, y: event.clientY, time: event.timeStamp };
  const isSamePlace = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_DISTANCE;
  if (isSamePlace && tap.name !== lastTap.name && tap.time - lastTap.time < DOUBLE_TAP_TIME) event.stopPropagation();
  else lastTap = tap;

  // A tap in the game focuses no button, so that Enter goes on pressing the button that shows it.
  const focused = target.closest("main") ?? target;
  focused.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  if (key === "Enter" && event.repeat) event.preventDefault();
  if (isForFocusedControl(key)) return;

  const scope = document.querySelector("dialog[open]") ?? byId("game");
  const target = scope.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!(target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (event.repeat) return;
  byId("game").focus({ preventScroll: true });
  target.click();
}

/**
 * Return whether the control that has the focus has its own use for a key, which comes before any shortcut.
 * @param {string} key
 */
function isForFocusedControl(key) {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) return key === "Enter" || key === "ArrowRight";
  return focused instanceof HTMLButtonElement && key === "Enter";
}

/**
 * Return the key that the player means, whatever Caps Lock and the keyboard's layout make of it.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const isDigitRow = code.startsWith("Digit"); // AZERTY types & for 1
  const isOtherAlphabet = code.startsWith("Key") && /^\p{L}$/u.test(key);
  return isDigitRow || isOtherAlphabet ? code.slice(-1).toLowerCase() : key;
}

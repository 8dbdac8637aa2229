// Presses buttons by keyboard, and ignores presses that were not meant: a held key, or the second of a double tap.

/** @typedef {{key: string, x: number, y: number}} Press a key has no position, and a tap has no key */

const ITEM_KEYS = "1234567890qwerty"; // for the cards of a hand, or the colours of the pawns
const KEY_LABELS = new Map([["Enter", "Enter"], ["Backspace", "⌫"]]);
const DOUBLE_TAP_TIME = 500; // ms
const DOUBLE_TAP_DISTANCE = 32; // px

let lastPress = { key: "", x: 0, y: 0, time: -Infinity };
let isFocusFromPointer = false;

function listenForInput() {
  document.addEventListener("click", ignoreSecondTap, { capture: true });
  document.addEventListener("keydown", pressByKey);
  document.addEventListener("pointerdown", () => (isFocusFromPointer = true));
}

/**
 * Give a button a key, and show that key on it.
 * @param {string} key a lowercase letter, a digit, Enter or Backspace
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
 * Return whether a press counts. It does not if it repeats the last one so soon that the player cannot have seen the
 * new screen. Buttons of the class `repeatable` leave the screen as it is, so they may be pressed as fast as one likes.
 * @param {Element} target
 * @param {Press} press
 */
function acceptPress(target, press) {
  const time = performance.now();
  const distance = Math.hypot(press.x - lastPress.x, press.y - lastPress.y);
  const isSamePlace = press.key === lastPress.key && distance < DOUBLE_TAP_DISTANCE;
  if (isSamePlace && time - lastPress.time < DOUBLE_TAP_TIME) return false;
  lastPress = { ...press, time: target.matches(".repeatable") ? -Infinity : time };
  return true;
}

/** @param {MouseEvent} event */
function ignoreSecondTap(event) {
  const target = /** @type {Element} */ (event.target).closest("button");
  const isTap = event.detail > 0; // pressByKey has already judged a click that comes from a key
  if (target && isTap && !acceptPress(target, { key: "", x: event.clientX, y: event.clientY })) event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  if (key === "Tab") isFocusFromPointer = false;

  // Enter is for the control that was reached with Tab. After a tap or a shortcut, it presses the main button.
  const isInDialog = document.querySelector("dialog[open]") !== null;
  const isForFocused = key === " " || (key === "Enter" && (isInDialog || !isFocusFromPointer));
  const focused = isForFocused ? document.querySelector("button:focus, select:focus") : null;
  const shortcut = isInDialog ? null : document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  const target = focused ?? shortcut;
  if (!(target instanceof HTMLButtonElement)) return;

  event.preventDefault();
  if (event.repeat || target.disabled || !acceptPress(target, { key, x: 0, y: 0 })) return;
  if (!focused) byId("game").focus({ preventScroll: true });
  target.click();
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

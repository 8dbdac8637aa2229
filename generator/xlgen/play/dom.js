// Creates elements. Text only ever becomes text nodes, so nothing that a user wrote is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Create an element. Children that are false, null or empty are left out.
 * @param {string} selector a tag and its classes, such as `p.note`
 * @param {...Child} children
 */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name identifies the button, so that it keeps the focus when the page is drawn again
 * @param {string} classes separated by dots
 * @param {(() => void) | null} action without one, the button is disabled
 * @param {...Child} children
 */
function button(name, classes, action, ...children) {
  const element = /** @type {HTMLButtonElement} */ (make(`button.${classes}`, ...children));
  element.type = "button";
  element.name = name;
  element.setAttribute("aria-disabled", String(action === null)); // unlike `disabled`, this lets it keep the focus
  element.onclick = action;
  return element;
}

/**
 * Set what a screen reader says for an element that shows only a picture.
 * @template {Element} E
 * @param {E} element
 * @param {string} label
 */
function labelled(element, label) {
  if (element.tagName !== "BUTTON") element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * @template T
 * @param {string} name
 * @param {[T, string][]} choices each value with its label
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
function dropdown(name, choices, chosen, choose) {
  const element = document.createElement("select");
  element.name = name;
  element.append(...choices.map(([value, label]) => new Option(label, String(value))));
  element.value = String(chosen);
  element.onchange = () => choose(choices[element.selectedIndex][0]);
  return element;
}

/**
 * Create the SVG of a piece that xlgen drew. Its letters are outlines, so the markup holds no user's text.
 * @param {Drawing} drawing
 */
function svg(drawing) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  element.setAttribute("viewBox", drawing.box);
  element.setAttribute("aria-hidden", "true");
  element.innerHTML = drawing.markup;
  return element;
}

/**
 * Lay elements out in a grid whose lines are as evenly filled as they can be.
 * @param {string} selector
 * @param {number} mostAcross
 * @param {Child[]} children
 */
function evenGrid(selector, mostAcross, children) {
  const grid = make(selector, ...children);
  const lines = Math.ceil(children.length / mostAcross);
  grid.style.setProperty("--across", String(Math.ceil(children.length / lines)));
  return grid;
}

/**
 * Return the numbers from 0 to count - 1.
 * @param {number} count
 */
function range(count) {
  return [...Array(count).keys()];
}

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

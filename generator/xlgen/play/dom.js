// Makes elements. Text only ever becomes text nodes, so nothing that a user wrote is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} kind a tag and its classes, such as `p.note`
 * @param {...Child} children
 */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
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
 * @param {string} name keeps the keyboard's focus on it when the page is drawn again
 * @param {string} classes
 * @param {(() => void) | null} action without one, the button is disabled
 * @param {...Child} children
 */
function button(name, classes, action, ...children) {
  const element = /** @type {HTMLButtonElement} */ (make(`button.${classes}`, ...children));
  element.type = "button";
  element.name = name;
  element.disabled = action === null;
  element.onclick = action;
  return element;
}

/**
 * What a screen reader says for an element that shows only a picture.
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
 * @param {string} name
 * @param {[string, string][]} choices values, with what they are called
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function dropdown(name, choices, chosen, choose) {
  const element = document.createElement("select");
  element.name = name;
  element.append(...choices.map(([value, label]) => new Option(label, value)));
  element.value = chosen;
  element.onchange = () => choose(element.value);
  return element;
}

/**
 * A piece as xlgen drew it. Its letters are outlines, so this markup holds no text.
 * @param {Drawing} drawing
 */
function drawn(drawing) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", drawing.box);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = drawing.markup;
  return svg;
}

/**
 * @param {number} count
 * @returns {number[]} from 0 up to it
 */
function upTo(count) {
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

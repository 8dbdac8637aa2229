// The data that xlgen wrote into the page, and the values that the page keeps in the browser's storage.

/** @typedef {{box: string, markup: string}} Drawing */
/** @typedef {{marker: string, text: string}} Paragraph */
/**
 * @typedef {object} RuleBlock
 * @property {Paragraph[]} paragraphs
 * @property {number} number shown in a badge, unless it is 0
 * @property {string} icon the name of a picture that stands beside the text
 * @property {string[]} figures the names of pictures that stand in a row above the text
 * @property {string[][]} table
 */
/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {string} title
 * @property {string} imprint
 * @property {Record<string, string>} words
 * @property {{heading: string, blocks: RuleBlock[]}[]} rules
 */

/** @type {{id: string, languages: Language[], pictures: Record<string, Drawing>, logoLeftOut: boolean, game: any}} */
const PAGE = JSON.parse(byId("data").textContent ?? "");

/**
 * Return a stored value, or null if there is none. A browser may forbid storage, and the game must still work.
 * @param {string} name
 */
function load(name) {
  try {
    return localStorage.getItem(`xlgen-${PAGE.id}-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function save(name, value) {
  try {
    localStorage.setItem(`xlgen-${PAGE.id}-${name}`, value);
  } catch {
    // Without storage, the game lasts until the page is closed.
  }
}

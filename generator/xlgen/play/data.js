// What xlgen wrote into the page, and what the page remembers.

/** @typedef {{box: string, markup: string}} Drawing */
/** @typedef {{marker: string, text: string}} Paragraph */
/** @typedef {{paragraphs: Paragraph[], step: boolean, picture: Drawing | null, table: string[][]}} RuleBlock */
/** @typedef {{heading: string, blocks: RuleBlock[]}} RuleSection */
/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {string} title
 * @property {string} imprint
 * @property {Record<string, string>} words
 * @property {RuleSection[]} rules
 */

/** @type {{id: string, languages: Language[], logoLeftOut: boolean, game: any}} */
const PAGE = JSON.parse(byId("data").textContent ?? "");

/**
 * A browser may forbid storage. The game then works as ever, until the page is closed.
 * @param {string} name
 */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`xlgen-${PAGE.id}-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function remember(name, value) {
  try {
    localStorage.setItem(`xlgen-${PAGE.id}-${name}`, JSON.stringify(value));
  } catch {
    // as in recall
  }
}

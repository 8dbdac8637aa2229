// The texts in the chosen language, and the contents of the rules dialog.

const BOLD_MARK = "\x02";
const VARIABLE = /\x03([a-z]+)\x03/g;

let language = firstLanguage();

/** Return the language that was chosen before, or else the browser's, or else the spec's first. */
function firstLanguage() {
  const wishes = [load("language"), ...navigator.languages.flatMap((code) => [code.toLowerCase(), code.slice(0, 2)])];
  const matches = wishes.map((code) => PAGE.languages.find((known) => known.code === code));
  return matches.find(Boolean) ?? PAGE.languages[0];
}

/** @param {string} code */
function chooseLanguage(code) {
  language = PAGE.languages.find((known) => known.code === code) ?? language;
  save("language", code);
}

/**
 * Return a text with its variables filled in, and with marks around its bold parts.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function marked(key, values = {}) {
  return language.words[key].replace(VARIABLE, (_, name) => String(values[name]));
}

/**
 * Return a text with its variables filled in, and without bold.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function word(key, values = {}) {
  return marked(key, values).replaceAll(BOLD_MARK, "");
}

/**
 * Create an element from a text that has marks around its bold parts.
 * @param {string} selector
 * @param {string} text
 */
function rich(selector, text) {
  const parts = text.split(BOLD_MARK).map((part, index) => (index % 2 ? make("b", part) : part));
  const element = make(selector, ...parts);
  element.dir = "auto";
  return element;
}

/**
 * Create the paragraph that says what has happened and what to do now. Screen readers announce it.
 * @param {...(string | false | undefined)} sentences
 */
function promptView(...sentences) {
  return rich("p.prompt", sentences.filter(Boolean).join(" "));
}

function ruleSections() {
  return language.rules.map(({ heading, blocks }) =>
    make("section", heading && rich("h3", heading), ...blocks.map(ruleView)),
  );
}

/** @param {RuleBlock} block */
function ruleView({ paragraphs, number, icon, figures, table }) {
  if (table.length) {
    const rows = table.map(([head, ...cells]) =>
      make("tr", rich("th", head), ...cells.map((cell) => make("td", cell))),
    );
    return make("div.scrolls", make("table.numbers", ...rows));
  }
  const lead = number ? make("span.badge", String(number)) : icon && svg(PAGE.pictures[icon]);
  const pictures = figures.length > 0 && evenGrid("div.figures", 5, figures.map((name) => svg(PAGE.pictures[name])));
  const texts = paragraphs.map(({ marker, text }) => rich("p", marker ? `${marker} ${text}` : text));
  return make("div.rule", lead, make("div", pictures, ...texts));
}

// The texts in the chosen language, and the rules.

const BOLD_MARK = "\x02";
const VALUE_MARK = /\x03([a-z]+)\x03/g;

let language = firstLanguage();

/** The one that was chosen before, or else the reader's own, or else the spec's first. */
function firstLanguage() {
  const wishes = [recall("language"), ...navigator.languages.flatMap((code) => [code.toLowerCase(), code.slice(0, 2)])];
  const matches = wishes.map((code) => PAGE.languages.find((known) => known.code === code));
  return matches.find(Boolean) ?? PAGE.languages[0];
}

/** @param {string} code */
function chooseLanguage(code) {
  language = PAGE.languages.find((known) => known.code === code) ?? language;
  remember("language", code);
}

/**
 * A text with its marks for bold.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function marked(key, values = {}) {
  return language.words[key].replace(VALUE_MARK, (_, name) => String(values[name]));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function word(key, values = {}) {
  return marked(key, values).replaceAll(BOLD_MARK, "");
}

/**
 * @param {string} kind of element
 * @param {string} text with marks for bold
 */
function rich(kind, text) {
  const parts = text.split(BOLD_MARK).map((part, index) => (index % 2 ? make("b", part) : part));
  const element = make(kind, ...parts);
  element.dir = "auto";
  return element;
}

/**
 * What has happened and what to do now. Screen readers are told of it too.
 * @param {...string} sentences with marks for bold
 */
function prompted(...sentences) {
  return rich("p.prompt", sentences.filter(Boolean).join(" "));
}

function ruleSections() {
  return language.rules.map((section) => {
    const steps = section.blocks.filter((block) => block.step);
    const blocks = section.blocks.map((block) => ruleBlock(block, steps.indexOf(block) + 1));
    return make("section", section.heading && rich("h3", section.heading), ...blocks);
  });
}

/**
 * @param {RuleBlock} block
 * @param {number} step its number, or 0
 */
function ruleBlock(block, step) {
  if (block.table.length) {
    const rows = block.table.map(([head, ...cells]) =>
      make("tr", rich("th", head), ...cells.map((cell) => make("td", cell))),
    );
    return make("div.scrolls", make("table.numbers", ...rows));
  }
  const paragraphs = block.paragraphs.map(({ marker, text }) => rich("p", marker ? `${marker} ${text}` : text));
  const lead = step ? make("span.badge", String(step)) : block.picture && drawn(block.picture);
  return make("div.rule", lead, make("div", ...paragraphs));
}

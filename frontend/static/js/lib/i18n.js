/** @typedef {Record<string, string | number>} Values */

// The blocks that Unicode keeps for such scripts.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Translate, and fill in each `%(name)s`. The names are those that `makemessages` looks for.
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  return fill(django.gettext(text), values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  return fill(django.ngettext(one, many, count), { count, ...values });
}

/**
 * For a word that has another meaning elsewhere.
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return django.pgettext(context, text);
}

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items.map(isolated));
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => isolated(String(values[name])));
}

/**
 * So that a name which runs the other way leaves its sentence in order.
 * @param {string} words
 */
function isolated(words) {
  return document.documentElement.dir === "rtl" || RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words;
}

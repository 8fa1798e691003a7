/** @typedef {Record<string, string | number>} Values */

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

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}

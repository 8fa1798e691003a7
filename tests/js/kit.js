// As little of a page as the modules under test need. Import it before them.

import { readFileSync } from "node:fs";
import { useCatalogue } from "../../frontend/static/js/cards/catalogue.js";
import { Cast } from "../../frontend/static/js/table/cast.js";

const stored = new Map();
const page = {
  django: {
    gettext: (text) => text,
    pgettext: (_context, text) => text,
    ngettext: (one, many, count) => (count === 1 ? one : many),
  },
  document: Object.assign(new EventTarget(), { documentElement: { lang: "en", dataset: {} }, hidden: false }),
  navigator: { languages: ["en-GB"] },
  localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
  customElements: { define() {} },
  HTMLElement: class {},
};
for (const [name, value] of Object.entries(page)) Object.defineProperty(globalThis, name, { value, writable: true });

export const CATALOGUES = JSON.parse(readFileSync(process.env.CATALOGUES, "utf8"));

export function openBox(edition) {
  useCatalogue(CATALOGUES.find(({ slug }) => slug === edition));
}

/** A table of these people, seen from the first one's seat. */
export function castOf(...names) {
  return new Cast({ seats: names.map((name, seat) => ({ name, seat, username: null })) }, 0);
}

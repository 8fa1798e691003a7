// The custom wilds of the match on this page. Whatever draws or names a card asks here.

import { gettext } from "../lib/i18n.js";

/** @type {Map<Card, RuleLine>} */
const known = new Map();

/** @param {RuleLine[]} ruleLines */
export function learnCustomCards(ruleLines) {
  for (const line of ruleLines) if (line.card) known.set(line.card, line);
}

/**
 * Take the words from the table as it now is, since a moderator may have erased them.
 * @param {Table} table
 */
export function reviseWords({ rules }) {
  const words = rules.custom_cards.map(({ text = "" }) => text);
  for (const [index, line] of [...known.values()].entries()) line.detail = words[index];
  for (const [index, line] of document.querySelectorAll(".rule-lines li:has(wc-card)").entries()) {
    line.querySelector(".hint")?.replaceChildren(words[index]);
  }
}

/**
 * What is written on a card: its maker's words, or else what it does.
 * @param {Card} card
 */
export function wordsOn(card) {
  const line = known.get(card);
  return line ? line.detail || line.title : "";
}

/**
 * Both what a card does and its words.
 * @param {Card} card
 */
export function ruleOf(card) {
  const { title = "", detail = "" } = known.get(card) ?? {};
  return detail ? gettext("%(title)s: “%(detail)s”", { title, detail }) : title;
}

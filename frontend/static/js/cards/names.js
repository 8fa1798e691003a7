import { gettext } from "../lib/i18n.js";
import { ruleOf } from "./custom.js";

/** @type {Record<string, Color>} */
const COLORS = { R: "red", Y: "yellow", G: "green", B: "blue" };

/**
 * What is printed on a card. A wild has no color, and its symbol is its whole notation.
 * @param {Card} card
 * @returns {{color: Color | null, symbol: string}}
 */
export function faceOf(card) {
  const color = COLORS[card[0]] ?? null;
  return { color, symbol: color ? card.slice(1) : card };
}

/** @param {Color} color */
export function colorName(color) {
  return { red: gettext("Red"), yellow: gettext("Yellow"), green: gettext("Green"), blue: gettext("Blue") }[color];
}

/** @param {Card} card */
export function cardName(card) {
  const { color, symbol } = faceOf(card);
  /** @type {Record<string, string>} */
  const symbols = {
    S: gettext("Skip"),
    R: gettext("Reverse"),
    D: gettext("Draw Two"),
    W: gettext("Wild"),
    W4: gettext("Wild Draw Four"),
    WS: gettext("Wild Shuffle Hands"),
  };
  if (color) return gettext("%(color)s %(symbol)s", { color: colorName(color), symbol: symbols[symbol] ?? symbol });
  if (ruleOf(card)) return gettext("Wild (%(rule)s)", { rule: ruleOf(card) });
  return symbols[symbol] ?? gettext("Custom wild %(number)s", { number: card.slice(2) });
}

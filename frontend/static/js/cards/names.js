import { gettext, listOf } from "../lib/i18n.js";
import { catalogue, faceOf } from "./catalogue.js";
import { ruleOf } from "./custom.js";

/** @param {Color} color */
export function colorName(color) {
  return catalogue().colors.find((named) => named.color === color)?.name ?? color;
}

/**
 * @param {Card} card
 * @param {Side | null} [side]
 */
export function cardName(card, side) {
  return faceName(faceOf(card, side));
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return listOf(cards.map((card) => cardName(card)));
}

/** @param {CardFace} face */
export function faceName({ card, name }) {
  return ruleOf(card) ? gettext("Wild (%(rule)s)", { rule: ruleOf(card) }) : name;
}

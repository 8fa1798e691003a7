// The orders that a hand can be held in. The server sends it by color.

import { catalogue, faceOf } from "../cards/catalogue.js";

/** @typedef {"color" | "number"} Order */

/**
 * By number, the actions follow the numbers, kind by kind, and the wilds come last.
 * @param {Card[]} cards
 * @param {Order} order
 */
export function inOrder(cards, order) {
  if (order !== "number") return cards;
  const faces = catalogue().cards;
  /** @param {Card} card */
  const rankOf = (card) => {
    const { wild, numbers, symbol } = faceOf(card);
    if (numbers.length === 1) return numbers[0];
    return (wild ? 2000 : 1000) + faces.findIndex((face) => face.symbol === symbol);
  };
  return cards.toSorted((one, other) => rankOf(one) - rankOf(other));
}

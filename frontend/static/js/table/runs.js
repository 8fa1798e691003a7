// Several cards of one number, chosen at once and then sent one command at a time.

import { faceOf } from "../cards/catalogue.js";
import { without } from "./moves.js";

/**
 * `more` is set where the player will choose the rest by hand.
 * @typedef {{cards: Card[], more: boolean}} RunChoice
 */
/** @typedef {{sent: Card, cardsLeft: number, rest: Card[]}} Run */

/**
 * The other cards in the hand that show the same number. Each is still sent only once it is legal.
 * @param {Card} card
 * @param {Card[]} hand
 */
export function companionsOf(card, hand) {
  return without(hand, [card]).filter((other) => faceOf(other).symbol === faceOf(card).symbol);
}

/**
 * All of them, once for each card that could end on top; the card alone; and any other way, by hand.
 * @param {Card} card
 * @param {Card[]} hand
 * @returns {RunChoice[]}
 */
export function runsFrom(card, hand) {
  const others = companionsOf(card, hand);
  const whole = [...new Set(others)].map((last) => ({ cards: [card, ...without(others, [last]), last], more: false }));
  const byHand = others.length > 1 ? [{ cards: [card], more: true }] : [];
  return [...whole, { cards: [card], more: false }, ...byHand];
}

/**
 * The legal ways to play a run's next card. There are none until the card before it is on the pile.
 * @param {Run} run
 * @param {View} view
 * @returns {Command[]}
 */
export function nextInRun({ sent, cardsLeft, rest }, view) {
  if (!view.progress.in_run || view.top !== sent || view.hand.length !== cardsLeft) return [];
  const goesOn = rest.length > 1;
  return view.legal.filter((move) => move.type === "play" && move.card === rest[0] && Boolean(move.more) === goesOn);
}

// Reading a view: what can be chosen, and where a seat stands.

import { catalogue } from "../cards/catalogue.js";

/**
 * Every move that can be chosen now, including those that wait for the UNO window to close.
 * @param {View} view
 * @returns {Command[]}
 */
export function movesIn(view) {
  return [...view.legal, ...view.legal_after_window];
}

/**
 * @param {View} view
 * @param {...string} types
 */
export function canChoose(view, ...types) {
  return movesIn(view).some((move) => types.includes(move.type));
}

/**
 * @param {Command[]} moves
 * @param {Command} wanted
 */
export function isAmong(moves, wanted) {
  /** @param {Command} move */
  const essence = (move) => JSON.stringify([move.type, move.card, move.color, move.target, !move.more, move.with]);
  return moves.some((move) => essence(move) === essence(wanted));
}

/**
 * The cards that a move takes from the hand.
 * @param {Command} move
 */
export function cardsOf(move) {
  return move.with ?? (move.card ? [move.card] : []);
}

/**
 * `cards` with one copy fewer of each of `taken`.
 * @param {Card[]} cards
 * @param {Card[]} taken
 */
export function without(cards, taken) {
  return taken.reduce((left, card) => (left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left), cards);
}

/**
 * Whether the viewer has resigned or forfeited, so that the hand in view is a bot's to play.
 * @param {View} view
 */
export function hasForfeited(view) {
  return view.seat !== null && view.forfeits.includes(view.seat);
}

/**
 * How a seat left the round, if it has: by taking a place, or by holding too many cards.
 * @param {number | null} seat
 * @param {View} view
 * @returns {{place: number | null} | null}
 */
export function exitOf(seat, view) {
  if (seat === null || !view.out.includes(seat)) return null;
  return { place: catalogue().hand_limit ? null : view.out.indexOf(seat) + 1 };
}

/**
 * Whether a penalty is paid by drawing until a color comes, so that its count says nothing.
 * @param {string | null} kind
 */
export function lastsUntilColor(kind) {
  return kind === "draw_color";
}

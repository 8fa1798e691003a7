// Putting a match together, from either end: the cards of the hand first, or the card of the row.

import { without } from "./moves.js";

/** @typedef {{inRow: Card | null, cards: Card[]}} Selection */

/** @type {Selection} */
export const NOTHING = { inRow: null, cards: [] };

/**
 * The matches that a selection is, or could grow into.
 * @param {Selection} selection
 * @param {Command[]} moves
 */
export function matchesOpenTo({ inRow, cards }, moves) {
  return moves.filter(
    (move) => move.with && (inRow === null || move.card === inRow) && without(cards, move.with).length === 0,
  );
}

/**
 * The matches that a selection already is, and laying its one card in the row where that is legal.
 * @param {Selection} selection
 * @param {Command[]} moves
 */
export function movesMadeBy(selection, moves) {
  const { inRow, cards } = selection;
  const matches = matchesOpenTo(selection, moves).filter((move) => move.with?.length === cards.length);
  const isLone = inRow === null && cards.length === 1;
  return { matches, place: moves.find((move) => isLone && move.type === "place" && move.card === cards[0]) };
}

/**
 * @param {Selection} selection
 * @param {Command[]} moves
 */
export function leadsToMove(selection, moves) {
  return matchesOpenTo(selection, moves).length > 0 || Boolean(movesMadeBy(selection, moves).place);
}

/**
 * Add a card of the hand, keeping as much of the selection as goes with it. Null if it is of no use.
 * @param {Selection} selection
 * @param {Card} card
 * @param {Command[]} moves
 */
export function withCard({ inRow, cards }, card, moves) {
  const wishes = [
    { inRow, cards: [...cards, card] },
    { inRow, cards: [card] },
    { inRow: null, cards: [card] },
  ];
  return wishes.find((wish) => leadsToMove(wish, moves)) ?? null;
}

/**
 * The same for a card of the row.
 * @param {Selection} selection
 * @param {Card} inRow
 * @param {Command[]} moves
 */
export function withRowCard({ cards }, inRow, moves) {
  const wishes = [
    { inRow, cards },
    { inRow, cards: [] },
  ];
  return wishes.find((wish) => leadsToMove(wish, moves)) ?? null;
}

/**
 * The cards of the hand and of the row that are worth a tap.
 * @param {Selection} selection
 * @param {Command[]} moves
 */
export function usefulCards(selection, moves) {
  const matches = matchesOpenTo(selection, moves);
  const partners = matches.flatMap((move) => without(move.with ?? [], selection.cards));
  // Any card can be laid in the row, which would hide the few that match.
  const singles = moves.filter(({ type }) => type === "play" || (type === "place" && !moves.some((one) => one.with)));
  return {
    inHand: new Set([...partners, ...singles.map((move) => move.card)]),
    inRow: new Set(matches.map((move) => move.card)),
  };
}

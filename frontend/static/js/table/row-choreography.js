// Acting out what happens at a row.

import { sleep } from "../lib/dom.js";
import { fly, flyFromHand } from "./motion.js";
import { without } from "./moves.js";

/** @typedef {import("./board.js").Board} Board */

const VANISH_MS = 260;

/**
 * @param {EventOf<"row_matched">} match
 * @param {Board} board
 */
export async function matchRow({ seat, card, with: cards }, board) {
  const [target] = board.row.placesOf([card]);
  await flyFromHand(board, seat, cards, target);
  target.animate({ scale: [1.15, 0], rotate: ["0deg", "25deg"] }, VANISH_MS);
  await sleep(VANISH_MS - 16);
  board.change({ row: without(board.view.row, [card]) });
}

/**
 * @param {EventOf<"card_placed">} placing
 * @param {Board} board
 */
export function place({ seat, card }, board) {
  return addToRow(board, [card], (button) => flyFromHand(board, seat, [card], button));
}

/**
 * @param {Card[]} cards
 * @param {Board} board
 */
export function fillRow(cards, board) {
  return addToRow(board, cards, (button, index) => fly(button.value, board.piles.deck, button, { delay: index * 90 }));
}

/**
 * @param {Board} board
 * @param {Card[]} cards
 * @param {(button: HTMLButtonElement, index: number) => Promise<unknown>} flyTo
 */
async function addToRow(board, cards, flyTo) {
  board.row.takeNewcomers();
  board.change({ row: [...board.view.row, ...cards] });
  const arrivals = board.row.takeNewcomers().map(async (button, index) => {
    button.classList.add("arriving");
    await flyTo(button, index);
    button.classList.remove("arriving");
  });
  await Promise.all(arrivals);
}

// A Flip: the felt and the hand swing edge-on, change sides, and swing back into view.

import { find, sleep } from "../lib/dom.js";

const HALF_TURN_MS = 380;

/**
 * @param {EventOf<"table_flipped">} flip
 * @param {import("./board.js").Board} board
 * @param {View} outcome
 */
export async function turnOver({ side, top, color, hand }, board, outcome) {
  await swing(board, [0, 90], "ease-in");
  const { backs = null, draw_back = null } = outcome.side === side ? outcome : {};
  board.change({ side, top, color, hand, backs, draw_back, legal: [], legal_after_window: [] });
  await swing(board, [-90, 0], "ease-out");
}

/**
 * @param {import("./board.js").Board} board
 * @param {number[]} degrees
 * @param {string} easing
 */
function swing(board, degrees, easing) {
  const transform = degrees.map((angle) => `perspective(1400px) rotateY(${angle}deg)`);
  for (const part of [find(".felt"), ...board.hand.querySelectorAll("wc-card")]) {
    part.animate({ transform }, { duration: HALF_TURN_MS, easing });
  }
  return sleep(HALF_TURN_MS - 16);
}

// The launcher's act: it winds up, and then clicks or fires.

import { sleep } from "../lib/dom.js";

// Other people's presses are brisker, or the table would fall behind the bots.
const [OWN_SUSPENSE_MS, SUSPENSE_MS] = [1000, 500];
const CLICK_MS = 350;

/**
 * The wait before anything tells of the shot.
 * @param {import("./board.js").Board} board
 * @param {number} seat
 */
export async function windUp(board, seat) {
  const { deck } = board.piles;
  board.change({ legal: [], legal_after_window: [] });
  board.callOut("");
  deck.classList.add("winding");
  await sleep(seat === board.view.seat ? OWN_SUSPENSE_MS : SUSPENSE_MS);
  deck.classList.remove("winding");
}

/**
 * The cards themselves follow as a draw.
 * @param {import("./board.js").Board} board
 * @param {number} shot
 */
export async function letGo(board, shot) {
  const recoil = { scale: [1, 1 + shot / 20, 0.92, 1] };
  board.piles.deck.animate(shot ? recoil : { scale: [0.94, 1] }, CLICK_MS);
  if (!shot) await sleep(CLICK_MS);
}

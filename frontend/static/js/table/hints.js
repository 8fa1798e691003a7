import { api } from "../lib/api.js";
import { find, flash, setText } from "../lib/dom.js";
import { moveInWords } from "./advice.js";

const SHOWN_MS = 7000;

/**
 * Make the Hint button ask the coach, and point at the card that it suggests.
 * @param {string} matchId
 * @param {import("./board.js").Board} board
 */
export function offerHints(matchId, board) {
  const toast = find("#toast");
  find("#hint").onclick = async () => {
    const askedAt = find(".table").dataset.seq;
    try {
      const { move, explanation } = await api("POST", `matches/${matchId}/hint/`);
      if (find(".table").dataset.seq !== askedAt) return;
      setText(toast, `${moveInWords(move, board.cast)}. ${explanation}`);
      if (move.card) board.hand.placeOf(move.card).focus({ focusVisible: true });
    } catch (error) {
      setText(toast, /** @type {Error} */ (error).message);
    }
    flash(toast, SHOWN_MS);
  };
}

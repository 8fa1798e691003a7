import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { moveInWords } from "./advice.js";
import { cardsOf } from "./moves.js";
import { advise, explain } from "./toast.js";

/**
 * Make the Hint button ask the coach, and point at the cards that it suggests.
 * @param {string} matchId
 * @param {import("./board.js").Board} board
 */
export function offerHints(matchId, board) {
  find("#hint").onclick = async () => {
    const askedAt = find(".table").dataset.seq;
    try {
      const { move, explanation } = await api("POST", `matches/${matchId}/hint/`);
      if (find(".table").dataset.seq !== askedAt) return;
      advise(`${moveInWords(move, board.cast)}. ${explanation}`);
      board.mark("hinted", move);
      board.hand.placesOf(cardsOf(move))[0]?.focus({ focusVisible: true });
    } catch (error) {
      explain(/** @type {Error} */ (error).message);
    }
  };
}

// When to offer the call ahead of a move. The server alone says whether it was due.

import { catalogue, faceOf } from "../cards/catalogue.js";
import { cardsOf, movesIn } from "./moves.js";
import { companionsOf } from "./runs.js";

/**
 * Whether one more card, or any move on offer, could leave the hand at the size that asks for the call.
 * @param {View} view
 */
export function isCallNear(view) {
  const surplus = view.hand.length - catalogue().call_at;
  if (view.phase !== "playing") return false;
  return surplus === 1 || movesIn(view).some((move) => canShed(move, surplus, view));
}

/**
 * @param {Command} move
 * @param {number} count
 * @param {View} view
 */
function canShed(move, count, { hand, progress }) {
  if (move.type === "pass") return progress.has_matched && !progress.bonuses && count === 0;
  if (!move.card) return false;
  if (move.more) return count > 1 && count <= 1 + companionsOf(move.card, hand).length;
  const { effect, color } = faceOf(move.card);
  if (effect === "discard_all") return count === hand.filter((card) => faceOf(card).color === color).length;
  return count === cardsOf(move).length;
}

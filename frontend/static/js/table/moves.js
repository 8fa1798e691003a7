/**
 * Every move that can be chosen now, including those that wait for the UNO window to close.
 * @param {View} view
 */
export function movesIn(view) {
  return [...view.legal, ...view.legal_after_window];
}

/**
 * @param {Command[]} moves
 * @param {Command} wanted
 */
export function isAmong(moves, wanted) {
  const fields = /** @type {const} */ (["type", "card", "color", "target"]);
  return moves.some((move) => fields.every((field) => move[field] === wanted[field]));
}

/**
 * Whether the viewer has resigned or forfeited, so that the hand in view is a bot's to play.
 * @param {View} view
 */
export function isOut(view) {
  return view.seat !== null && view.forfeits.includes(view.seat);
}

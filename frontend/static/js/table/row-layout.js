// How large the cards of the row can be. Lengths are in pixels.

const CARD_ASPECT = 1.4;
const GAP = 6;
// Any smaller and a thumb would miss, so the row scrolls instead.
const SMALLEST = 40;

/**
 * The greatest width at which all the cards lie side by side, in as many lines as that takes.
 * @param {number} count
 * @param {{width: number, height: number, card: number}} room
 */
export function cardWidthInRow(count, room) {
  const widths = Array.from({ length: count }, (_, index) => {
    const lines = index + 1;
    return Math.min(room.width / Math.ceil(count / lines) - GAP, (room.height / lines - GAP) / CARD_ASPECT);
  });
  return Math.floor(Math.max(SMALLEST, Math.min(room.card, Math.max(...widths))));
}

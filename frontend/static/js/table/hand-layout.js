// Where the cards of a hand go. Lengths are in pixels.

const CARD_ASPECT = 1.4;
const WIDEST_STEP = 0.68;
const FAN_DEGREES = 16;

/**
 * How much of a covered card must show for its corner to be read and a fingertip to land.
 * @param {number} card
 */
function narrowestStrip(card) {
  return Math.max(24, Math.min(0.45 * card, 29), 0.3 * card);
}

/**
 * One fanned row while the cards fit, and otherwise as few overlapping rows as will do.
 * @param {number} count
 * @param {{width: number, height: number, card: number}} room
 * @returns {{card: number, rows: number, places: {x: number, y: number, angle: number}[]}}
 */
export function layOut(count, room) {
  let rows = 1;
  let card = room.card;
  const perRow = () => Math.ceil(count / rows);
  while (perRow() > 1 && (perRow() - 1) * narrowestStrip(card) > room.width - 1.2 * card) {
    rows++;
    // Each further row must leave the top half of the one behind it in view.
    card = Math.min(room.card, room.height / (CARD_ASPECT * (1 + 0.5 * (rows - 1))));
  }
  const step = Math.min(WIDEST_STEP * card, (room.width - 1.2 * card) / Math.max(1, perRow() - 1));
  const spare = room.height - CARD_ASPECT * card;

  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow());
    const inRow = Math.min(perRow(), count - row * perRow());
    const offset = (index % perRow()) - (inRow - 1) / 2;
    const x = room.width / 2 + offset * step - card / 2;
    if (rows > 1) return { x, y: (row * spare) / (rows - 1), angle: 0 };
    const lean = offset / Math.max(inRow - 1, 6);
    return { x, y: spare * 0.1 + lean * lean * card * 0.45, angle: lean * FAN_DEGREES };
  });
  return { card, rows, places };
}

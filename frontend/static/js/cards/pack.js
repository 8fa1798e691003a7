// A card of a suit, laid out as in an ordinary pack.

import { shape } from "./shapes.js";
import { group, path, place, upsideDown } from "./svg.js";

/** @param {number} y */
const pair = (y) => [
  [-14, y],
  [14, y],
];
const FOUR = [...pair(-36), ...pair(36)];
const SIX = [...FOUR, ...pair(0)];
const EIGHT = [...FOUR, ...pair(-12), ...pair(12)];

// biome-ignore format: a rank to a line
/** @type {Record<number, number[][]>} */
const PIPS = {
  2: [[0, -32], [0, 32]],
  3: [[0, -34], [0, 0], [0, 34]],
  4: FOUR,
  5: [...FOUR, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -18]],
  8: [...SIX, [0, -18], [0, 18]],
  9: [...EIGHT, [0, 0]],
  10: [...EIGHT, [0, -24], [0, 24]],
};

/** @type {Record<number, string>} The court cards differ in what is on and around the head. */
const COURT = {
  11:
    group("robe", path("M-12-30c-3-12 16-17 25-6l-2 6z")) +
    group("gold", path("M2-37c3-9 10-12 17-11-2 7-8 11-17 11z")),
  12:
    group("robe", path("M-9-31c-8 6-4 14-9 21h10zm18 0c8 6 4 14 9 21H8z")) +
    group("gold", path("m-10-30-3-11 8 4 5-10 5 10 8-4-3 11z")),
  13:
    group("robe", path("M-9-22-5-18H5l4-4c0 9-5 13-9 16-4-3-9-7-9-16z")) +
    group("gold", path("M-11-30v-16l6 7 5-8 5 8 6-7v16z")),
};
const BUST =
  group("gold", path("M-21 0c0-9 8-13 21-13S21-9 21 0z")) +
  group("robe", path("M-21 0c0-7 4-10 11-12L0 0l10-12c7 2 11 5 11 12z")) +
  group("skin", path("M-9-30H9v8a9 10 0 0 1-18 0z")) +
  group("robe", '<circle cx="-3.5" cy="-25" r="1.2"/><circle cx="3.5" cy="-25" r="1.2"/>');

/**
 * @param {Color} suit
 * @param {number} rank
 */
function middleOf(suit, rank) {
  if (rank in PIPS) {
    const pip = place(shape(suit), 0, 0, rank > 3 ? 0.195 : 0.3);
    return PIPS[rank].map(([x, y]) => place(y > 0 ? upsideDown(pip) : pip, x, y, 1)).join("");
  }
  if (!(rank in COURT)) return place(shape(suit), 0, 0, 0.62);
  const half = BUST + COURT[rank];
  return group("court", `<rect x="-22" y="-51" width="44" height="102" rx="3"/>${half}${upsideDown(half)}`);
}

/**
 * @param {Color} suit
 * @param {number} rank
 * @param {string} figure
 * @param {string} mark
 */
export function packCard(suit, rank, figure, mark) {
  const corner = place(figure, -33, -49, 0.36) + place(shape(suit), -34, -26, 0.2);
  return (
    group("detail", middleOf(suit, rank) + group("corners", corner + upsideDown(corner))) +
    group("detail mark", place(mark, 33, -54, 0.27)) +
    group("when-tiny", place(figure, 0, -28, 0.9) + place(shape(suit), 0, 33, 0.58))
  );
}

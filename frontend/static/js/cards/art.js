// The front of a card, as SVG. An edition's look comes from editions.css, so only the face is asked here.

import { signOf } from "./figures.js";
import { packCard } from "./pack.js";
import { isSuit, shape } from "./shapes.js";
import { group, path, place } from "./svg.js";

// Stands behind the figure where the game has no colors.
const SPARKLE = group(
  "shape",
  path("M0-50 13-30l22-5-5 22L48 0 30 13l5 22-22-5L0 50l-13-20-22 5 5-22L-48 0l18-13-5-22 22 5z"),
);

/** @param {string} strokes */
const stroked = (strokes) => group("figure", strokes);

/**
 * The top left one is all that shows of a card in a full hand.
 * @param {string} figure
 * @param {string} beneath
 */
const corner = (figure, beneath) => place(figure, -30, -49, 0.39) + beneath;

/**
 * @param {string} backdrop
 * @param {string} figure
 */
const emblem = (backdrop, figure) =>
  group("middle-of-card", group("emblem", place(backdrop, 4, 9, 0.84)) + place(figure, 4, 11, 0.7));

/**
 * @param {Color} color
 * @param {string} figure
 * @param {string} mark
 */
function colored(color, figure, mark) {
  const corners = corner(figure, place(shape(color), -31, -27, 0.17));
  const farCorners = place(mark, 29, -49, 0.36) + place(figure, 31, 53, 0.3);
  return emblem(shape(color), figure) + group("detail corners", corners + group("far", farCorners));
}

/**
 * @param {Color[]} colors Those that it can stand for.
 * @param {string} figure
 * @param {string} mark
 * @param {boolean} isPlain
 */
function wild(colors, figure, mark, isPlain) {
  const corners = group("detail corners", corner(figure, place(mark, -31, -25, 0.28)));
  if (!colors.length) return emblem(SPARKLE, figure) + corners + group("detail corners", place(mark, 29, -49, 0.36));
  if (isPlain) {
    const ring = colors.map((color, at) => {
      const angle = (2 * Math.PI * (at - 1.5)) / colors.length - Math.PI / 2;
      return place(shape(color), 26 * Math.cos(angle), 10 + 26 * Math.sin(angle), 0.37);
    });
    return ring.join("") + corners;
  }
  const row = colors.map((color, at) => place(shape(color), 20 * (at - (colors.length - 1) / 2), 50, 0.19));
  return place(figure, 3, 8, 0.92) + place(mark, 14, -42, 0.5) + row.join("") + corners;
}

/** @param {CardFace} face */
function contentOf(face) {
  const sign = signOf(face);
  const [figure, mark] = [stroked(sign.figure), stroked(sign.mark ?? "")];
  if (!face.color) {
    return wild(face.stands_for, figure, mark, face.effect === "none" && !face.numbers.length && !face.custom);
  }
  return isSuit(face.color) ? packCard(face.color, face.numbers[0], figure, mark) : colored(face.color, figure, mark);
}

/** @param {CardFace} face */
export function frontOf(face) {
  return `<svg viewBox="-46 -66 92 132" aria-hidden="true">${contentOf(face)}</svg>`;
}

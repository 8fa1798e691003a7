// The cards, drawn as SVG on a 100 x 140 face. Figures are strokes, so they need no font.

import { faceOf } from "./names.js";

/** @param {string} d */
const path = (d) => `<path d="${d}"/>`;

/**
 * @param {string} content
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
const place = (content, x, y, scale) => `<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;

const DIGITS = [
  "M0-26a16 16 0 0 1 16 16v20a16 16 0 0 1-32 0v-20A16 16 0 0 1 0-26z",
  "M-11-16 4-26v52",
  "M-15-12a15 14 0 0 1 30 0c0 13-18 22-30 38h31",
  "M-14-26h28L-2-6a16 16 0 1 1-13 24",
  "M8 26v-52l-26 38h37",
  "M13-26h-23l-3 23c11-7 29-3 29 13s-22 22-31 9",
  "M6-26C-4-17-16-4-16 10a16 16 0 0 0 32 0 16 16 0 0 0-32 0",
  "M-16-26h32L-5 26",
  "M0-3a12.5 11.5 0 1 1 0-23 12.5 11.5 0 1 1 0 23 16 14.5 0 1 0 0 29 16 14.5 0 1 0 0-29",
  "M-6 26C4 17 16 4 16-10a16 16 0 0 0-32 0 16 16 0 0 0 32 0",
].map(path);

/** @param {number} digit */
const plus = (digit) => place(path("M-36 0h22m-11-11v22") + place(DIGITS[digit], 15, 0, 1), 1, 0, 0.82);

/** @param {number} digit */
const custom = (digit) => place(path("M-6-19a19 26 0 1 0 0 38") + place(DIGITS[digit], 23, 0, 1), 0, 0, 0.72);

/** @type {Record<string, string>} */
const SYMBOLS = {
  ...Object.fromEntries(DIGITS.entries()),
  S: path("M0-23a23 23 0 1 0 0 46 23 23 0 1 0 0-46M-16 16l32-32"),
  R: path("M-12 24v-47m-11 11 11-12 11 12M12-24v47m11-11L12 24 1 12"),
  D: plus(2),
  W: path("m-25-20 12 42L0-10l13 32 12-42"),
  W4: plus(4),
  WS: place(path("M-28-16c26 0 22 32 52 32m-52 0c26 0 22-32 52-32m-8-11 12 11-12 10m0 12 12 10-12 11"), 0, 0, 0.85),
  WC1: custom(1),
  WC2: custom(2),
  WC3: custom(3),
};

/** Each color has a shape, so that nobody has to tell the colors apart. About 80 units across. */
const SHAPES = {
  red: '<circle r="35"/>',
  yellow: path("M0-43 13-17 42-12 21 9 26 38 0 24-26 38-21 9-42-12-13-17z"),
  green: path("M0-42 38 31h-76z"),
  blue: '<rect x="-30" y="-32" width="60" height="64" rx="3"/>',
};

/** @param {Color} color */
const shape = (color) => `<g class="shape ${color}">${SHAPES[color]}</g>`;

/** @param {string} symbol */
const figure = (symbol) => `<g class="figure">${SYMBOLS[symbol]}</g>`;

/**
 * All four shapes, around a center.
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
const quartet = (x, y, scale) =>
  place(shape("red"), -x, -y, scale) +
  place(shape("yellow"), x, -y, scale) +
  place(shape("green"), -x, y, scale) +
  place(shape("blue"), x, y, scale);

/** @param {string} content */
const face = (content) =>
  `<svg viewBox="-50 -70 100 140" aria-hidden="true">
    <rect class="ground" x="-48" y="-68" width="96" height="136" rx="11"/>${content}
  </svg>`;

/** @param {Card} card */
export function frontOf(card) {
  const { color, symbol } = faceOf(card);
  if (!(symbol in SYMBOLS)) throw new Error(`${card} is not a card`);
  const index = place(figure(symbol), -31, -49, 0.39);
  if (color) {
    const corners = `<g class="corners">${index}${place(shape(color), -31, -27, 0.17)}${place(figure(symbol), 32, 51, 0.33)}</g>`;
    return face(
      `<g class="emblem">${place(shape(color), 3, 8, 0.88)}</g>${place(figure(symbol), 3, 10, 0.74)}${corners}`,
    );
  }
  if (symbol === "W") return face(place(quartet(18, 18, 0.39), 0, 8, 1) + index);
  return face(place(quartet(10, 10, 0.21), 19, -41, 1) + place(figure(symbol), 0, 20, 1.05) + index);
}

export const BACK = face(
  `<rect class="inlay" x="-38" y="-58" width="76" height="116" rx="6"/>${path("M0-46 32 0 0 46-32 0z")}${quartet(8.5, 8.5, 0.17)}`,
);

/**
 * A color's shape by itself.
 * @param {Color} color
 */
export function swatch(color) {
  const holder = document.createElement("span");
  holder.className = "swatch";
  holder.innerHTML = `<svg viewBox="-48 -48 96 96" aria-hidden="true">${shape(color)}</svg>`;
  return holder;
}

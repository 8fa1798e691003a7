// Each color has a shape, so that nobody has to tell the colors apart. They are about 80 units across.

import { path } from "./svg.js";

/** @type {Record<Color, string>} */
const SHAPES = {
  red: '<circle r="35"/>',
  yellow: path("M0-43 13-17 42-12 21 9 26 38 0 24-26 38-21 9-42-12-13-17z"),
  green: path("M0-42 38 31h-76z"),
  blue: '<rect x="-30" y="-32" width="60" height="64" rx="3"/>',
  pink: path("M-19-19a19 19 0 0 1 38 0 19 19 0 0 1 0 38 19 19 0 0 1-38 0 19 19 0 0 1 0-38z"),
  teal: path("M0-48C12-30 32-14 32 6a32 32 0 0 1-64 0C-32-14-12-30 0-48z"),
  orange: path("M-20-34h40L40 0 20 34h-40L-40 0z"),
  purple: path("M-32-27Q-12-27 0-39q12 12 32 12V2C32 22 16 34 0 42-16 34-32 22-32 2z"),
  spades: path(
    "M0-42C12-22 36-12 36 8c0 20-26 23-35 6 0 12 4 20 11 26h-24c7-6 11-14 11-26-9 17-35 14-35-6C-36-12-12-22 0-42z",
  ),
  hearts: path("M0 39C-10 21-37 6-37-16c0-25 32-27 37-3 5-24 37-22 37 3C37 6 10 21 0 39z"),
  diamonds: path("M0-42Q13-19 31 0 13 19 0 42-13 19-31 0-13-19 0-42z"),
  clubs: path(
    "M-4-4C-28-22-12-39 0-39S28-22 4-4c20-14 34-2 34 11 0 20-29 22-37 3 0 14 4 24 11 30h-24c7-6 11-16 11-30-8 19-37 17-37-3 0-13 14-25 34-11z",
  ),
};

/** @param {Color} color */
export const shape = (color) => `<g class="shape" data-color="${color}">${SHAPES[color]}</g>`;

/** @param {Color | null} color */
export const isSuit = (color) => ["spades", "hearts", "diamonds", "clubs"].includes(color ?? "");

/**
 * A color's shape by itself.
 * @param {Color} color
 */
export function swatch(color) {
  const holder = document.createElement("span");
  holder.className = "swatch";
  holder.innerHTML = `<svg viewBox="-52 -52 104 104" aria-hidden="true">${shape(color)}</svg>`;
  return holder;
}

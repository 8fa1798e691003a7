// What is printed on a card, by what the card does. Figures are strokes about 60 units tall, and need no font.

import { group, path, place } from "./svg.js";

const WIDEST = 70;
const LETTER_WIDTH = 44;

/** @type {Record<string, string>} */
const LETTERS = {
  0: "M0-26a16 16 0 0 1 16 16v20a16 16 0 0 1-32 0v-20A16 16 0 0 1 0-26z",
  1: "M-9-17 5-26v52",
  2: "M-15-12a15 14 0 0 1 30 0c0 13-18 22-30 38h31",
  3: "M-14-26h28L-2-6a16 16 0 1 1-13 24",
  4: "M8 26v-52l-26 38h37",
  5: "M13-26h-23l-3 23c11-7 29-3 29 13s-22 22-31 9",
  6: "M6-26C-4-17-16-4-16 10a16 16 0 0 0 32 0 16 16 0 0 0-32 0",
  7: "M-16-26h32L-5 26",
  8: "M0-3a12.5 11.5 0 1 1 0-23 12.5 11.5 0 1 1 0 23 16 14.5 0 1 0 0 29 16 14.5 0 1 0 0-29",
  9: "M-6 26C4 17 16 4 16-10a16 16 0 0 0-32 0 16 16 0 0 0 32 0",
  A: "M-19 26 0-26l19 52M-13 11h26",
  C: "M14-19a19 26 0 1 0 0 38",
  J: "M-4-26h17v38a14 14 0 0 1-28 0",
  K: "M-14-26v52m30-52L-14 6m10-9 21 29",
  Q: "M0-26a18 26 0 1 0 0 52 18 26 0 1 0 0-52M4 11l16 18",
  "+": "M-11 0h22M0-11v22",
  "×": "m-9-5 18 18m0-18-18 18",
  "?": "M-14-13a14 13 0 1 1 23 10C3 1 0 3 0 9m0 16v1",
  "#": "M-6-25-13 25M13-25 6 25M-20-10h43M-23 10h43",
  "⊘": "M0-23a23 23 0 1 0 0 46 23 23 0 1 0 0-46M-16 16l32-32",
  "›": "m-9-18 18 18-18 18",
  "‹": "M9-18-9 0l18 18",
};
/** @type {Record<string, number>} */
const ODD_WIDTHS = { 1: 28, "+": 34, "×": 33, "⊘": 60 };

/**
 * A few characters, shrunk if they must be to fit a card.
 * @param {string} text
 */
function lettering(text) {
  const widths = [...text].map((letter) => ODD_WIDTHS[letter] ?? LETTER_WIDTH);
  const width = widths.reduce((sum, own) => sum + own, 0);
  let left = -width / 2;
  let drawn = "";
  for (const [at, letter] of [...text].entries()) {
    const strokes = letter in LETTERS ? path(LETTERS[letter]) : `<text y="26">&#${letter.codePointAt(0)};</text>`;
    drawn += place(strokes, left + widths[at] / 2, 0, 1);
    left += widths[at];
  }
  return place(drawn, 0, 0, Math.min(1, WIDEST / width));
}

/** @param {string} d */
const fine = (d) => group("fine", path(d));
/** @param {string} d */
const solid = (d) => group("solid", path(d));

const WILD = path("m-25-20 12 42L0-10l13 32 12-42");
const REVERSE = path("M-12 24v-47m-11 11 11-12 11 12M12-24v47m11-11L12 24 1 12");
const SIGHTS = fine("M0-19a19 19 0 1 0 0 38 19 19 0 1 0 0-38M0-31v19m0 24v19M-31 0h19m24 0h19");
const OUTWARD = fine("M-24-24 24 24m0-48-48 48m0-30v-18h18m12 0h18v18m0 12v18H6m-12 0h-18V6");
const BURST = solid("m0-32 7 19 19-9-9 18 15 10-20 4 3 20L0 15l-15 15 3-20-20-4 15-10-9-18 19 9z");

/**
 * A figure, and for some a smaller mark that sets it apart from others with that figure.
 * @typedef {{figure: string, mark?: string}} Sign
 */

/** @type {Record<Effect, (count: string, amount: number) => Sign>} */
const SIGNS = {
  none: () => ({ figure: WILD }),
  skip: (_, amount) => ({ figure: lettering(amount > 1 ? `⊘${amount}` : "⊘") }),
  skip_everyone: () => ({ figure: path("M24 7A25 25 0 1 1 19-16M23-29v16H7M0-1a1.5 1.5 0 1 0 .1 0") }),
  reverse: () => ({ figure: REVERSE }),
  penalty: (count) => ({ figure: lettering(count) }),
  reverse_penalty: (count) => ({ figure: lettering(count), mark: REVERSE }),
  draw_color: () => ({ figure: lettering("+?") }),
  pass_penalty: () => ({ figure: lettering("+›") }),
  return_penalty: () => ({ figure: lettering("‹+") }),
  target_draws: (count) => ({ figure: lettering(count), mark: SIGHTS }),
  everyone_draws: (count) => ({ figure: lettering(count), mark: OUTWARD }),
  roulette: () => ({
    figure: fine("M0-22a26 26 0 1 0 0 52 26 26 0 1 0 0-52M-26 4h52M-13-18l26 44m0-44-26 44") + solid("M-9-36H9L0-20z"),
  }),
  swap_hands: () => ({
    figure: solid("m-29-24 20-4 6 29-20 4zM9-28l20 4-6 29-20-4z") + fine("M-26 22h52m-43-9-10 9 10 9m34-18 10 9-10 9"),
  }),
  rotate_hands: () => ({ figure: path("M-24-4a24 24 0 0 1 43-11m3-13v15H7M24 4a24 24 0 0 1-43 11m-3 13V13h15") }),
  shuffle_hands: () => ({
    figure: place(
      path("M-28-16c26 0 22 32 52 32m-52 0c26 0 22-32 52-32m-8-11 12 11-12 10m0 12 12 10-12 11"),
      0,
      0,
      0.85,
    ),
  }),
  discard_all: () => ({ figure: path("M-17-26 0-13l17-13M-17-5 0 8 17-5M-23 26h46") }),
  flip: () => ({ figure: fine("M-19-27h38v54h-38z") + solid("M19-27v54h-38z") }),
};

/**
 * @param {CardFace} face
 * @returns {Sign}
 */
export function signOf(face) {
  const ofEffect = SIGNS[face.effect](`${face.presses ? "×" : "+"}${face.amount}`, face.amount);
  const doesNothing = face.effect === "none";
  if (face.custom && doesNothing) return { figure: lettering(`C${face.custom}`) };
  if (face.numbers.length) return { figure: lettering(face.symbol), mark: doesNothing ? "" : ofEffect.figure };
  if (face.color && doesNothing) return { figure: lettering(face.symbol) };
  return face.presses ? { mark: BURST, ...ofEffect } : ofEffect;
}

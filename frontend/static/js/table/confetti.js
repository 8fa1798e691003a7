// Paper for a winner. It lies over everything, and takes no tap.

import { make } from "../lib/dom.js";

const PIECES = 36;
const COLORS = ["red", "yellow", "green", "blue"];

export function rain() {
  scatter("linear", () => {
    const x = between(0, 100);
    return [`${x}vw, -5vh`, `${x + between(-14, 14)}vw, 105vh`];
  });
}

/** One for each partner. */
export function cannons() {
  scatter("ease-out", (index) => {
    const [from, reach] = index % 2 ? [0, between(15, 70)] : [100, -between(15, 70)];
    const top = between(5, 45);
    return [`${from}vw, 102vh`, `${from + 0.7 * reach}vw, ${top}vh`, `${from + reach}vw, 105vh`];
  });
}

/**
 * @param {string} firstEasing
 * @param {(index: number) => string[]} pathOf
 */
function scatter(firstEasing, pathOf) {
  const layer = make("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(layer);
  for (let index = 0; index < PIECES; index++) {
    const piece = layer.appendChild(make("i"));
    const spin = between(-700, 700);
    piece.style.background = `var(--${COLORS[(index >> 1) % COLORS.length]})`;
    piece.animate(
      pathOf(index).map((point, at) => ({
        transform: `translate(${point}) rotate3d(1, 0.4, 0.8, ${at * spin}deg)`,
        opacity: 1,
        easing: at ? "ease-in" : firstEasing,
      })),
      { duration: between(1800, 2800), delay: between(0, 1000) },
    );
  }
  setTimeout(() => layer.remove(), 3800);
}

/**
 * @param {number} least
 * @param {number} most
 */
function between(least, most) {
  return least + Math.random() * (most - least);
}

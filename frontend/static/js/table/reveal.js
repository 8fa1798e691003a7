// Cards that are shown for a moment, as at a real table.

import { cardElement } from "../cards/card.js";
import { find, flash, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { calloutFor } from "./callouts.js";
import { handSentence } from "./narration.js";

const CHALLENGED_MS = 5000;
const FACE_UP_MS = 2500;
export const MS_FOR_EACH_CARD = 110;

/**
 * Show a challenged hand once. Nothing else on the page keeps it.
 * @param {MatchEvent} event
 * @param {import("./cast.js").Cast} cast
 */
export function revealChallengedHand(event, cast) {
  if (event.type !== "challenged" || !event.hand) return;
  reveal(CHALLENGED_MS, [
    make("h2", {}, gettext("What %(name)s was holding", { name: cast.name(event.target) })),
    make("p", {}, calloutFor(event, cast) ?? ""),
    make("p", { class: "visually-hidden" }, handSentence(event.hand)),
    make("div", { class: "leftovers", "aria-hidden": "true" }, ...event.hand.map((card) => cardElement(card))),
  ]);
}

/**
 * Turn a roulette's cards up one by one. The list of moves names them.
 * @param {MatchEvent} event
 * @param {import("./cast.js").Cast} cast
 */
export function revealFaceUpDraw(event, cast) {
  if (event.type !== "cards_drawn" || event.reason !== "roulette" || !event.cards?.length) return;
  const cards = event.cards.map((card) => cardElement(card));
  for (const [index, card] of cards.entries()) card.style.animationDelay = `${index * MS_FOR_EACH_CARD}ms`;
  const title =
    event.seat === cast.me
      ? gettext("Roulette for you")
      : gettext("Roulette for %(name)s", { name: cast.name(event.seat) });
  reveal(FACE_UP_MS + cards.length * MS_FOR_EACH_CARD, [
    make("h2", {}, title),
    make("div", { class: "leftovers turning-up", "aria-hidden": "true" }, ...cards),
  ]);
}

/**
 * @param {number} milliseconds
 * @param {HTMLElement[]} parts
 */
function reveal(milliseconds, parts) {
  const root = find("#reveal");
  flash(root, milliseconds);
  root.replaceChildren(...parts);
  setTimeout(() => root.contains(parts[0]) && root.replaceChildren(), milliseconds);
}

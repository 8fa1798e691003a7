import { cardElement } from "../cards/card.js";
import { find, flash, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { calloutFor, handSentence } from "./narration.js";

const SHOWN_MS = 5000;

/**
 * Show a challenged hand once, as at a real table. Nothing else on the page keeps it.
 * @param {MatchEvent} event
 * @param {import("./cast.js").Cast} cast
 */
export function revealChallengedHand(event, cast) {
  if (event.type !== "challenged" || !event.hand) return;
  const root = find("#reveal");
  const parts = [
    make("h2", {}, gettext("What %(name)s was holding", { name: cast.name(event.target) })),
    make("p", {}, calloutFor(event, cast) ?? ""),
    make("p", { class: "visually-hidden" }, handSentence(event.hand)),
    make("div", { class: "leftovers", "aria-hidden": "true" }, ...event.hand.map((card) => cardElement(card))),
  ];
  flash(root, SHOWN_MS);
  root.replaceChildren(...parts);
  setTimeout(() => root.contains(parts[0]) && root.replaceChildren(), SHOWN_MS);
}

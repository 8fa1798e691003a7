// A card says what it does, in a bubble beside it. The bubble takes no focus, so play goes on around it.

import { make } from "../lib/dom.js";
import { ngettext } from "../lib/i18n.js";
import { CardElement } from "./card.js";
import { faceName } from "./names.js";

const MARGIN = 8;

/** @type {HTMLElement | null} */
let bubble = null;

/** @param {Element | null} card A `<wc-card>`. One that is face down has nothing to say. */
export function explainCard(card) {
  closeExplanation();
  if (!(card instanceof CardElement) || !card.face) return;
  const { explanation, points } = card.face;
  bubble = make(
    "div",
    { class: "explanation", role: "alert" },
    make("strong", {}, faceName(card.face)),
    make("p", {}, explanation),
    make("p", { class: "worth" }, ngettext("Worth %(count)s point.", "Worth %(count)s points.", points)),
  );
  document.body.append(bubble);
  placeBeside(bubble, card.getBoundingClientRect());
}

export function closeExplanation() {
  bubble?.remove();
  bubble = null;
}

/**
 * Above the card if there is room, or else below it, and never off the screen.
 * @param {HTMLElement} element
 * @param {DOMRect} card
 */
function placeBeside(element, card) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const { clientWidth, clientHeight } = document.documentElement;
  const above = card.top - height - MARGIN;
  const top = above >= MARGIN ? above : Math.min(card.bottom + MARGIN, clientHeight - height - MARGIN);
  const left = Math.max(MARGIN, Math.min(card.left + (card.width - width) / 2, clientWidth - width - MARGIN));
  Object.assign(element.style, { top: `${top + scrollY}px`, left: `${left + scrollX}px` });
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button.explains");
  if (button) explainCard(button.querySelector("wc-card"));
});
for (const movingOn of ["pointerdown", "wheel", "resize"]) {
  addEventListener(movingOn, closeExplanation, { capture: true, passive: true });
}
addEventListener(
  "keydown",
  (event) => {
    // This Escape is spent: it must not also close a pane or take back a move.
    if (bubble && event.key === "Escape") event.stopPropagation();
    closeExplanation();
  },
  { capture: true },
);

import { make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { BACK, frontOf } from "./art.js";
import { wordsOn } from "./custom.js";
import { cardName, faceOf } from "./names.js";

/** `<wc-card card="R7">`, or with no `card` a back. Its size is the `--card` width in force. */
class CardElement extends HTMLElement {
  connectedCallback() {
    if (!this.firstChild) this.draw();
  }

  draw() {
    const card = this.getAttribute("card");
    this.dataset.face = card ? (faceOf(card).color ?? "wild") : "back";
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", card ? cardName(card) : gettext("A card, face down"));
    this.innerHTML = card ? frontOf(card) : BACK;
    if (!card || !wordsOn(card)) return;
    this.title = cardName(card);
    this.append(make("span", { class: "words" }, make("span", { dir: "auto" }, wordsOn(card))));
  }
}
customElements.define("wc-card", CardElement);

/** @param {Card | null} [card] */
export function cardElement(card) {
  const element = document.createElement("wc-card");
  if (card) element.setAttribute("card", card);
  return element;
}

export function redrawWordedCards() {
  for (const card of document.querySelectorAll("wc-card:has(.words)")) if (card instanceof CardElement) card.draw();
}

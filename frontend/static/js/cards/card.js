import { make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { frontOf } from "./art.js";
import { faceOf } from "./catalogue.js";
import { wordsOn } from "./custom.js";
import { faceName } from "./names.js";
import { isSuit } from "./shapes.js";

/** @type {WeakMap<CardFace, HTMLTemplateElement>} A card is drawn in flight, on the pile and in the log. */
const drawings = new WeakMap();

/**
 * `<wc-card card="R7" side="light">`, or with no `card` a back. Its size is the `--card` width in force.
 * The `card` template tag also gives it a `face`, so that a page needs no catalogue for a few cards.
 */
export class CardElement extends HTMLElement {
  /** @type {CardFace | null} */
  face = null;

  connectedCallback() {
    if (!this.dataset.face) this.draw();
  }

  draw() {
    const [card, given] = [this.getAttribute("card"), this.getAttribute("face")];
    const side = /** @type {Side | null} */ (this.getAttribute("side"));
    this.face = given ? JSON.parse(given) : card && faceOf(card, side);
    this.setAttribute("role", "img");
    if (this.face) return this.#drawFront(this.face);
    this.dataset.face = "back";
    this.ariaLabel = gettext("A card, face down");
  }

  /** @param {CardFace} face */
  #drawFront(face) {
    Object.assign(this.dataset, { face: face.color ?? "wild", effect: face.effect });
    if (face.color) this.dataset.color = face.color;
    this.setAttribute("side", face.side);
    this.classList.toggle("suited", isSuit(face.color));
    this.ariaLabel = faceName(face);
    this.replaceChildren(drawingOf(face));
    if (!this.classList.toggle("worded", Boolean(wordsOn(face.card)))) return;
    this.title = faceName(face);
    this.append(make("span", { class: "words" }, make("span", { dir: "auto" }, wordsOn(face.card))));
  }
}
customElements.define("wc-card", CardElement);

/** @param {CardFace} face */
function drawingOf(face) {
  const drawing = drawings.get(face) ?? Object.assign(make("template"), { innerHTML: frontOf(face) });
  drawings.set(face, drawing);
  return drawing.content.cloneNode(true);
}

/**
 * @param {Card | null} [card]
 * @param {Side | null} [side] Which face is meant, if the card's code is on both sides.
 */
export function cardElement(card, side) {
  const element = document.createElement("wc-card");
  if (card) element.setAttribute("card", card);
  if (side) element.setAttribute("side", side);
  return element;
}

export function redrawWordedCards() {
  for (const card of document.querySelectorAll("wc-card.worded")) if (card instanceof CardElement) card.draw();
}

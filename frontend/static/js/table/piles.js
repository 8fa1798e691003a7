import { cardElement } from "../cards/card.js";
import { cardName, colorName } from "../cards/names.js";
import { swatch } from "../cards/shapes.js";
import { find, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { movesIn } from "./moves.js";

const TILTS = [-7, 5, -2, 9, -10, 3];
const DISCARDS_SHOWN = 4;

/** The middle of the table: both piles, the color in force, the direction and what is owed. */
export class PilesElement extends HTMLElement {
  /** @type {HTMLButtonElement} */
  deck = find(".deck", this);
  discard = find(".discard", this);
  #laid = 0;
  #round = 0;

  /** How the next card will lie. */
  get nextTilt() {
    return TILTS[this.#laid % TILTS.length];
  }

  /** @param {View} view */
  show(view) {
    if (!view.top || view.round !== this.#round) this.discard.replaceChildren();
    this.#round = view.round;
    if (view.top && this.discard.lastElementChild?.getAttribute("card") !== view.top) this.lay(view.top);
    const topName = view.top ? gettext("Top card: %(card)s", { card: cardName(view.top) }) : "";
    this.discard.lastElementChild?.setAttribute("aria-label", topName);

    const canDraw = movesIn(view).some((move) => move.type === "draw");
    this.deck.ariaDisabled = String(!canDraw);
    this.deck.ariaLabel = ngettext("Draw pile, %(count)s card", "Draw pile, %(count)s cards", view.draw_count);
    setText(find(".deck-count", this), String(view.draw_count));

    const direction = find(".direction", this);
    direction.classList.toggle("reversed", view.direction === -1);
    direction.ariaLabel =
      view.direction === 1 ? gettext("Play goes clockwise") : gettext("Play goes counter-clockwise");

    const owed = find(".owed", this);
    owed.hidden = !view.penalty;
    setText(owed, `+${view.penalty}`);
    this.#showColor(view.color);
  }

  /** @param {Card} card */
  lay(card) {
    const element = cardElement(card);
    element.style.rotate = `${this.nextTilt}deg`;
    this.#laid++;
    this.discard.lastElementChild?.setAttribute("aria-hidden", "true");
    this.discard.append(element);
    if (this.discard.childElementCount > DISCARDS_SHOWN) this.discard.firstElementChild?.remove();
  }

  /** @param {Color | null} color */
  #showColor(color) {
    if (this.dataset.color === (color ?? "")) return;
    this.dataset.color = color ?? "";
    const label = find(".color-in-force", this);
    label.hidden = !color;
    if (color) label.replaceChildren(swatch(color), colorName(color));
  }
}
customElements.define("wc-piles", PilesElement);

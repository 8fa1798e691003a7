import { cardElement } from "../cards/card.js";
import { catalogue } from "../cards/catalogue.js";
import { cardName, colorName } from "../cards/names.js";
import { swatch } from "../cards/shapes.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { sideAway } from "./backs.js";
import { canChoose, lastsUntilColor } from "./moves.js";
import { stepOf } from "./row-prompts.js";

const TILTS = [-7, 5, -2, 9, -10, 3];
const DISCARDS_SHOWN = 4;

/** The middle of the table: the piles or the launcher, the color in force, the direction and what is owed. */
export class PilesElement extends HTMLElement {
  /** @type {HTMLButtonElement} */
  deck = find(".deck", this);
  discard = find(".discard", this);
  #laid = 0;
  #pileOf = "";
  #deckShows = "";

  /** How the next card will lie. */
  get nextTilt() {
    return TILTS[this.#laid % TILTS.length];
  }

  /** @param {View} view */
  show(view) {
    this.dataset.layout = catalogue().layout;
    setText(find(".imprint", this), catalogue().name);
    this.#showDiscards(view);
    this.#showDeck(view);
    this.#showOwed(view);
    this.#showColor(view.color);
    this.#showStep(view);
    const direction = find(".direction", this);
    direction.classList.toggle("reversed", view.direction === -1);
    direction.ariaLabel =
      view.direction === 1 ? gettext("Play goes clockwise") : gettext("Play goes counter-clockwise");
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

  /** @param {View} view */
  #showDiscards({ top, round, side }) {
    if (!top || this.#pileOf !== `${round} ${side}`) this.discard.replaceChildren();
    this.#pileOf = `${round} ${side}`;
    if (!top) return;
    if (this.discard.lastElementChild?.getAttribute("card") !== top) this.lay(top);
    this.discard.lastElementChild?.setAttribute("aria-label", gettext("Top card: %(card)s", { card: cardName(top) }));
  }

  /** @param {View} view */
  #showDeck(view) {
    const { draw_back: back, draw_count: count } = view;
    const hasLauncher = catalogue().launcher.length > 0;
    this.deck.classList.toggle("launcher", hasLauncher);
    this.deck.ariaDisabled = String(!canChoose(view, "draw"));
    setText(find(".deck-count", this), String(count));
    if (hasLauncher) {
      this.deck.ariaLabel = ngettext("Launcher, %(count)s card", "Launcher, %(count)s cards", count);
    } else if (back) {
      this.deck.ariaLabel = ngettext(
        "Draw pile, %(count)s card, showing %(card)s",
        "Draw pile, %(count)s cards, showing %(card)s",
        count,
        { card: cardName(back) },
      );
    } else {
      this.deck.ariaLabel = ngettext("Draw pile, %(count)s card", "Draw pile, %(count)s cards", count);
    }
    if (this.#deckShows === `${back} ${view.side}`) return;
    this.#deckShows = `${back} ${view.side}`;
    find(".deck-top", this).replaceChildren(cardElement(back, sideAway(view)));
  }

  /** @param {View} view */
  #showOwed({ penalty, penalty_kind: kind }) {
    const owed = find(".owed", this);
    const text = lastsUntilColor(kind) ? "+?" : `+${penalty}`;
    owed.toggleAttribute("hidden", !penalty);
    owed.style.setProperty("--owed", String(penalty));
    // A new element, so that every rise lands afresh.
    if (owed.textContent !== text) owed.replaceChildren(make("span", {}, text));
  }

  /** @param {Color | null} color */
  #showColor(color) {
    if (this.getAttribute("data-color") === color) return;
    if (color) this.dataset.color = color;
    else delete this.dataset.color;
    const label = find(".color-in-force", this);
    label.hidden = !color;
    if (color) label.replaceChildren(swatch(color), colorName(color));
  }

  /** @param {View} view */
  #showStep(view) {
    const { bonuses } = view.progress;
    setText(find(".step", this), catalogue().layout === "row" && view.turn !== null ? stepOf(view) : "");
    setText(find(".bonuses", this), bonuses ? ngettext("%(count)s bonus", "%(count)s bonuses", bonuses) : "");
  }
}
customElements.define("wc-piles", PilesElement);

import { cardElement } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { make, moveFocus } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {{card: Card, wasMarked: boolean}} Choice */

/** Cards to choose among, with one tab stop. A choice is announced as a `choose` event, with a `Choice`. */
export class CardButtons extends HTMLElement {
  /** @type {Map<string, HTMLButtonElement>} */
  #byKey = new Map();
  /** @type {HTMLButtonElement[]} Latest first. Of two equal cards, the one that was tapped is the one meant. */
  #tapped = [];

  connectedCallback() {
    new ResizeObserver(() => this.arrange()).observe(this);
    this.addEventListener("keydown", (event) => moveFocus(event, this.buttons));
    this.addEventListener("focusin", () => this.#keepOneTabStop());
  }

  get buttons() {
    return [...this.querySelectorAll("button")];
  }

  /** Give the buttons their sizes and places. */
  arrange() {}

  /**
   * @param {Card[]} cards
   * @param {Set<Card | undefined>} playable
   * @param {Side | null} side
   */
  show(cards, playable, side = null) {
    const hadFocus = this.contains(document.activeElement);
    // Buttons are kept from one view to the next, so that they glide and keep the focus.
    const keys = cards.map(
      (card, index) => `${side} ${card} ${cards.slice(0, index).filter((c) => c === card).length}`,
    );
    for (const [key, button] of this.#byKey) {
      if (keys.includes(key)) continue;
      button.remove();
      this.#byKey.delete(key);
    }
    keys.forEach((key, index) => {
      const card = cards[index];
      const button = this.#byKey.get(key) ?? this.#add(key, card);
      if (this.children[index] !== button) this.insertBefore(button, this.children[index] ?? null);
      button.classList.toggle("playable", playable.has(card));
      button.title = cardName(card);
      button.ariaLabel = playable.has(card) ? gettext("%(card)s, playable", { card: cardName(card) }) : cardName(card);
    });
    this.classList.toggle("choosing", playable.size > 0);
    this.arrange();
    this.#keepOneTabStop();
    if (hadFocus && !this.contains(document.activeElement)) this.focusBest();
  }

  focusBest() {
    const { buttons } = this;
    (buttons.find((button) => button.classList.contains("playable")) ?? buttons[0])?.focus({ preventScroll: true });
  }

  /**
   * The buttons that cards are leaving from or arriving at, a different one for each.
   * @param {Card[]} cards
   * @returns {HTMLElement[]}
   */
  placesOf(cards) {
    const free = new Set([...this.#tapped.filter((button) => button.isConnected), ...this.buttons.reverse()]);
    return cards.map((card) => {
      const place = [...free].find((button) => button.value === card);
      if (place) free.delete(place);
      return place ?? this;
    });
  }

  /**
   * The buttons that `show` has added since this was last asked.
   * @returns {HTMLButtonElement[]}
   */
  takeNewcomers() {
    const newcomers = this.buttons.filter((button) => "isNew" in button.dataset);
    for (const button of newcomers) delete button.dataset.isNew;
    return newcomers;
  }

  /**
   * Mark these cards and no others: as part of a move being put together, of one that waits, or of a hint.
   * @param {"selected" | "chosen" | "hinted"} mark
   * @param {Card[]} cards
   */
  mark(mark, cards) {
    const places = this.placesOf(cards);
    for (const button of this.buttons) {
      button.classList.toggle(mark, places.includes(button));
      if (mark === "selected") button.ariaPressed = places.includes(button) ? "true" : null;
    }
  }

  /**
   * @param {string} key
   * @param {Card} card
   */
  #add(key, card) {
    const button = make("button", { value: card, "data-is-new": "" }, cardElement(card));
    button.addEventListener("click", () => {
      const wasMarked = button.matches(".selected, .chosen");
      const others = this.#tapped.filter((other) => other !== button && other.isConnected);
      this.#tapped = wasMarked ? others : [button, ...others];
      this.dispatchEvent(new CustomEvent("choose", { detail: { card, wasMarked } }));
    });
    this.#byKey.set(key, button);
    return button;
  }

  #keepOneTabStop() {
    const { buttons } = this;
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}

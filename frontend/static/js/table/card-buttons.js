import { cardElement } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { make, moveFocus, setAttribute } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { afterFrame, motionIsWanted } from "./motion.js";
import { without } from "./moves.js";

/** @typedef {{card: Card, wasMarked: boolean, droppedAt?: {x: number, y: number}}} Choice */

// A card that changes its place is styled afresh, so a sort riffles through the hand over a few frames.
const MOST_MOVED_AT_ONCE = 2;

/** Cards to choose among, with one tab stop. A choice is announced as a `choose` event, with a `Choice`. */
export class CardButtons extends HTMLElement {
  /** @type {Side | null} */
  #side = null;
  /** @type {HTMLButtonElement[]} Latest first. Of two equal cards, the one that was tapped is the one meant. */
  #tapped = [];
  /** @type {Parameters<CardButtons["show"]>} */
  #latest = [[], new Set()];
  #isRiffling = false;

  connectedCallback() {
    new ResizeObserver(() => {
      this.measure();
      this.arrange();
    }).observe(this);
    this.addEventListener("keydown", (event) => moveFocus(event, this.buttons));
    this.addEventListener("focusin", () => this.#keepOneTabStop());
  }

  get buttons() {
    return /** @type {HTMLButtonElement[]} */ ([...this.children]);
  }

  /** Note how much room there is. */
  measure() {}

  /** Give the buttons their sizes and places. */
  arrange() {}

  /**
   * @param {Card[]} cards
   * @param {Set<Card | undefined>} playable
   * @param {Side | null} side
   */
  show(cards, playable, side = null) {
    this.#latest = [cards, playable, side];
    const focused = this.buttons.find((button) => button === document.activeElement);
    const held = this.buttons.map((button) => button.value);
    if (side !== this.#side || String(held) !== String(cards)) {
      this.#hold(cards, side === this.#side ? without(held, cards) : held);
      this.#side = side;
      this.arrange();
    }
    for (const button of this.buttons) {
      const [card, isPlayable] = [cardName(button.value), playable.has(button.value)];
      button.classList.toggle("playable", isPlayable);
      setAttribute(button, "title", card);
      setAttribute(button, "aria-label", isPlayable ? gettext("%(card)s, playable", { card }) : card);
    }
    this.classList.toggle("choosing", playable.size > 0);
    if (focused && !focused.isConnected) this.focusBest();
    else if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
    this.#keepOneTabStop();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {{x: number, y: number}} [droppedAt] If it was dragged to the table, and not tapped.
   */
  choose(button, droppedAt) {
    const wasMarked = button.matches(".selected, .chosen");
    const others = this.#tapped.filter((other) => other !== button && other.isConnected);
    this.#tapped = wasMarked && !droppedAt ? others : [button, ...others];
    this.dispatchEvent(new CustomEvent("choose", { detail: { card: button.value, wasMarked, droppedAt } }));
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
   * Buttons are kept from one view to the next, so that they glide and keep the focus.
   * @param {Card[]} cards
   * @param {Card[]} gone
   */
  #hold(cards, gone) {
    for (const button of this.placesOf(gone)) button.remove();
    const kept = this.buttons;
    let movesLeft = motionIsWanted() ? MOST_MOVED_AT_ONCE : Infinity;
    cards.forEach((card, index) => {
      const at = kept.findIndex((button) => button.value === card);
      const button = at < 0 ? this.#buttonFor(card) : kept.splice(at, 1)[0];
      if (this.children[index] === button) return;
      if (at < 0 || movesLeft-- > 0) this.insertBefore(button, this.children[index] ?? null);
    });
    if (movesLeft < 0 && !this.#isRiffling) this.#riffleOn();
  }

  async #riffleOn() {
    this.#isRiffling = true;
    await afterFrame();
    this.#isRiffling = false;
    this.show(...this.#latest);
  }

  /** @param {Card} card */
  #buttonFor(card) {
    const button = make("button", { class: "card-button", value: card, "data-is-new": "" }, cardElement(card));
    button.addEventListener("click", () => this.choose(button));
    return button;
  }

  #keepOneTabStop() {
    const { buttons } = this;
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
    for (const button of buttons) setAttribute(button, "tabindex", button === stop ? "0" : "-1");
  }
}

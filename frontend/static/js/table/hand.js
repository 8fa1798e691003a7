import { cardElement } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { make, moveFocus } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { layOut } from "./hand-layout.js";

/** The viewer's cards. A choice is announced as a `choose` event, with the card as its detail. */
export class HandElement extends HTMLElement {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {HTMLButtonElement | null} */
  #lastChosen = null;

  connectedCallback() {
    new ResizeObserver(() => this.#arrange()).observe(this);
    this.addEventListener("keydown", (event) => moveFocus(event, this.#inOrder()));
    this.addEventListener("focusin", () => this.#keepOneTabStop());
  }

  /**
   * @param {Card[]} cards
   * @param {Set<Card | undefined>} playable
   */
  show(cards, playable) {
    const hadFocus = this.contains(document.activeElement);
    // Buttons are kept from one view to the next, so that they glide and keep the focus.
    const keys = cards.map((card, index) => `${card}#${index - cards.indexOf(card)}`);
    for (const [key, button] of this.#buttons) {
      if (keys.includes(key)) continue;
      button.remove();
      this.#buttons.delete(key);
    }
    keys.forEach((key, index) => {
      const card = cards[index];
      const button = this.#buttons.get(key) ?? this.#add(key, card);
      if (this.children[index] !== button) this.insertBefore(button, this.children[index] ?? null);
      button.classList.toggle("playable", playable.has(card));
      button.title = cardName(card);
      button.ariaLabel = playable.has(card) ? gettext("%(card)s, playable", { card: cardName(card) }) : cardName(card);
    });
    this.classList.toggle("choosing", playable.size > 0);
    this.#arrange();
    this.#keepOneTabStop();
    if (hadFocus && !this.contains(document.activeElement)) this.focusBest();
  }

  focusBest() {
    const buttons = this.#inOrder();
    (buttons.find((button) => button.classList.contains("playable")) ?? buttons[0])?.focus({ preventScroll: true });
  }

  /**
   * The button that a card is leaving from or arriving at.
   * @param {Card} card
   */
  placeOf(card) {
    if (this.#lastChosen?.isConnected && this.#lastChosen.value === card) return this.#lastChosen;
    return this.#inOrder().findLast((button) => button.value === card) ?? this;
  }

  /**
   * The buttons that `show` has added since this was last asked.
   * @returns {HTMLButtonElement[]}
   */
  takeNewcomers() {
    const newcomers = this.#inOrder().filter((button) => "isNew" in button.dataset);
    for (const button of newcomers) delete button.dataset.isNew;
    return newcomers;
  }

  /** @param {Card | null} card The card whose play is waiting to go through. */
  markChosen(card) {
    for (const button of this.#inOrder()) button.classList.remove("chosen");
    if (card) this.placeOf(card).classList.add("chosen");
  }

  /**
   * @param {string} key
   * @param {Card} card
   */
  #add(key, card) {
    const button = make("button", { value: card, "data-is-new": "" }, cardElement(card));
    button.addEventListener("click", () => {
      this.#lastChosen = button;
      this.dispatchEvent(new CustomEvent("choose", { detail: card }));
    });
    this.#buttons.set(key, button);
    return button;
  }

  #inOrder() {
    return [...this.querySelectorAll("button")];
  }

  #keepOneTabStop() {
    const buttons = this.#inOrder();
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  #arrange() {
    const buttons = this.#inOrder();
    const fullSize = Number.parseFloat(getComputedStyle(this).getPropertyValue("--card"));
    const { card, places } = layOut(buttons.length, {
      width: this.clientWidth,
      height: this.clientHeight,
      card: fullSize,
    });
    buttons.forEach((button, index) => {
      const { x, y, angle } = places[index];
      button.style.setProperty("--card", `${card}px`);
      button.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
    });
  }
}
customElements.define("wc-hand", HandElement);

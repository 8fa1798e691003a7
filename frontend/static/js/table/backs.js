import { cardElement } from "../cards/card.js";
import { cardNames } from "../cards/names.js";
import { find, isTyping, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/**
 * The side that is seen of other hands and of the draw pile.
 * @param {View} view
 * @returns {Side}
 */
export function sideAway({ side }) {
  return side === "dark" ? "light" : "dark";
}

/**
 * @param {string} name
 * @param {Card[]} backs
 */
export function backsSentence(name, backs) {
  return gettext("The backs of %(name)s’s cards: %(cards)s", { name, cards: cardNames(backs) });
}

/** The backs of every other hand, large enough to read. A seat's own strip of them opens it, or the V key. */
export class BacksElement extends HTMLElement {
  #list = find("dl", this);
  #listed = "";
  /** @type {Element | null} */
  #opener = null;

  connectedCallback() {
    find("button", this).onclick = () => this.#close();
    addEventListener("click", ({ target }) => {
      const strip = /** @type {Element} */ (target).closest(".seen-backs");
      if (strip) this.#open(strip.closest("wc-seat")?.getAttribute("data-seat"));
      else if (!this.contains(/** @type {Node} */ (target))) this.hidden = true;
    });
    // Before anything else that Escape would back out of, since this lies on top.
    addEventListener("keydown", (event) => this.#pressKey(event), { capture: true });
  }

  /**
   * @param {View} view
   * @param {import("./cast.js").Cast} cast
   */
  show(view, cast) {
    const held = view.phase === "playing" ? (view.backs ?? []) : [];
    const hands = held.flatMap((backs, seat) => (backs.length ? { seat, name: cast.name(seat), backs } : []));
    if (!hands.length) this.toggleAttribute("hidden", true);
    if (this.#listed === JSON.stringify(hands)) return;
    this.#listed = JSON.stringify(hands);
    const lines = hands.flatMap(({ seat, name, backs }) => [
      make("dt", {}, make("bdi", {}, name)),
      make("dd", { "data-seat": String(seat) }, ...backs.map((card) => cardElement(card, sideAway(view)))),
    ]);
    this.#list.replaceChildren(...lines);
  }

  /** @param {string | null} [seat] */
  #open(seat) {
    if (this.hidden) this.#opener = document.activeElement;
    this.hidden = false;
    this.#list.focus({ preventScroll: true });
    this.querySelector(`[data-seat="${seat}"]`)?.scrollIntoView({ block: "nearest" });
  }

  #close() {
    if (this.contains(document.activeElement) && this.#opener instanceof HTMLElement) this.#opener.focus();
    this.hidden = true;
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const isMine = event.key.toLowerCase() === "v" || (event.key === "Escape" && !this.hidden);
    if (!isMine || !this.#list.firstChild || isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (this.hidden) this.#open();
    else this.#close();
  }
}
customElements.define("wc-backs", BacksElement);

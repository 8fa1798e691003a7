import { setAttribute } from "../lib/dom.js";
import { CardButtons } from "./card-buttons.js";
import { layOut } from "./hand-layout.js";
import { inOrder } from "./hand-order.js";

/** The viewer's cards, fanned. */
export class HandElement extends CardButtons {
  /** @type {import("./hand-order.js").Order} */
  order = "color";
  #room = { width: 0, height: 0, card: 0 };

  /** @type {CardButtons["show"]} */
  show(cards, playable, side) {
    super.show(inOrder(cards, this.order), playable, side);
  }

  measure() {
    const card = Number.parseFloat(getComputedStyle(this).getPropertyValue("--card"));
    this.#room = { width: this.clientWidth, height: this.clientHeight, card };
  }

  arrange() {
    const { buttons } = this;
    // A phone gives a hand more room past ten cards, and past twenty.
    const tens = String([10, 20].filter((most) => buttons.length > most).length);
    const isResized = this.dataset.tens !== tens || !this.#room.width;
    setAttribute(this, "data-tens", tens);
    if (isResized) this.measure();
    const { card, rows, places } = layOut(buttons.length, this.#room);
    this.classList.toggle("in-rows", rows > 1);
    buttons.forEach((button, index) => {
      const { x, y, angle } = places[index];
      button.style.setProperty("--card", `${card}px`);
      button.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
    });
  }
}
customElements.define("wc-hand", HandElement);

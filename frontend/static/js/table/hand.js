import { CardButtons } from "./card-buttons.js";
import { layOut } from "./hand-layout.js";
import { inOrder } from "./hand-order.js";

/** The viewer's cards, fanned. */
export class HandElement extends CardButtons {
  /** @type {import("./hand-order.js").Order} */
  order = "color";

  /** @type {CardButtons["show"]} */
  show(cards, playable, side) {
    super.show(inOrder(cards, this.order), playable, side);
  }

  arrange() {
    const { buttons } = this;
    // A phone gives a hand more room past ten cards, and past twenty.
    this.dataset.tens = String(Math.min(2, Math.floor((buttons.length - 1) / 10)));
    const fullSize = Number.parseFloat(getComputedStyle(this).getPropertyValue("--card"));
    const { card, rows, places } = layOut(buttons.length, {
      width: this.clientWidth,
      height: this.clientHeight,
      card: fullSize,
    });
    this.classList.toggle("in-rows", rows > 1);
    buttons.forEach((button, index) => {
      const { x, y, angle } = places[index];
      button.style.setProperty("--card", `${card}px`);
      button.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
    });
  }
}
customElements.define("wc-hand", HandElement);

import { CardButtons } from "./card-buttons.js";
import { layOut } from "./hand-layout.js";

/** The viewer's cards, fanned. */
export class HandElement extends CardButtons {
  arrange() {
    const { buttons } = this;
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

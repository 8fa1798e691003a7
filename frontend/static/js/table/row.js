import { CardButtons } from "./card-buttons.js";
import { cardWidthInRow } from "./row-layout.js";

const PADDING = 12;

/** The cards to be matched, where an edition has a row in place of a pile. */
export class RowElement extends CardButtons {
  /**
   * The card at a point of the screen, if it is one worth choosing.
   * @param {{x: number, y: number}} point
   */
  playableAt({ x, y }) {
    const there = document.elementsFromPoint(x, y);
    return this.buttons.find((button) => button.matches(".playable") && there.includes(button))?.value;
  }

  arrange() {
    const { buttons } = this;
    const card = cardWidthInRow(buttons.length, {
      width: this.clientWidth - PADDING,
      height: this.clientHeight - PADDING,
      card: Number.parseFloat(getComputedStyle(this).getPropertyValue("--card")),
    });
    for (const button of buttons) button.style.setProperty("--card", `${card}px`);
  }
}
customElements.define("wc-row", RowElement);

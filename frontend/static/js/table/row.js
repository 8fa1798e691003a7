import { CardButtons } from "./card-buttons.js";
import { cardWidthInRow } from "./row-layout.js";

const PADDING = 8;

/** The cards to be matched, where an edition has a row in place of a pile. */
export class RowElement extends CardButtons {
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

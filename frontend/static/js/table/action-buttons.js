import { find, make } from "../lib/dom.js";

/** The buttons above the hand, for the moves that are not a card to tap. */
export class ActionButtons {
  #root = find(".actions");
  #shown = "";
  #onPress;

  /** @param {(command: Command) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** While a move awaits its answer, no other is taken. */
  get isLocked() {
    return this.#root.inert;
  }

  set isLocked(isLocked) {
    this.#root.inert = isLocked;
  }

  /** @param {import("./prompts.js").Offer[]} offers */
  show(offers) {
    if (this.#shown === JSON.stringify(offers)) return;
    this.#shown = JSON.stringify(offers);
    const buttons = offers.map(({ label, command, look, key }) => {
      const button = make(
        "button",
        { class: look, value: command.type, "aria-keyshortcuts": key.toUpperCase() },
        label,
      );
      button.onclick = () => this.#onPress(command);
      return button;
    });
    this.#root.replaceChildren(...buttons);
  }

  /** @param {Command | null} move One that waits to be sent. */
  markChosen(move) {
    for (const button of this.#root.querySelectorAll("button"))
      button.classList.toggle("chosen", button.value === move?.type);
  }
}

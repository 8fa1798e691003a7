import { ruleOf } from "../cards/custom.js";
import { colorName } from "../cards/names.js";
import { swatch } from "../cards/shapes.js";
import { find, isTyping, make, moveFocus } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

/** Asks for a color, then a target, until one of several legal moves is left. Never modal: UNO stays in reach. */
export class Picker {
  #root = find("#picker");
  /** @type {((value: null) => void) | null} */
  #dismiss = null;
  #cast;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.#cast = cast;
    this.#root.addEventListener("keydown", (event) => moveFocus(event, [...this.#root.querySelectorAll("button")]));
  }

  get isOpen() {
    return !this.#root.hidden;
  }

  close() {
    this.#dismiss?.(null);
  }

  /**
   * @param {Command[]} moves Variants of one move.
   * @param {View} view
   * @returns {Promise<Command | null>}
   */
  async narrow(moves, view) {
    const { card } = moves[0];
    const note = card ? ruleOf(card) : "";
    let left = moves;
    const colors = [...new Set(left.flatMap((move) => move.color ?? []))];
    if (colors.length > 1) {
      const buttons = colors.map((color) =>
        make("button", { class: color, "data-color": color }, swatch(color), colorName(color)),
      );
      const color = await this.#ask(gettext("Name a color"), note, colors, buttons, Boolean(card));
      left = left.filter((move) => move.color === color);
    }
    if (left.length > 1) {
      const buttons = left.map(({ target = 0 }) => {
        const cards = ngettext("%(count)s card", "%(count)s cards", view.hand_sizes[target]);
        return make("button", { class: "target" }, make("strong", {}, this.#cast.name(target)), cards);
      });
      return this.#ask(note ? gettext("Choose a player") : gettext("Swap hands with"), note, left, buttons, true);
    }
    return left[0] ?? null;
  }

  /**
   * @template T
   * @param {string} title
   * @param {string} note
   * @param {T[]} answers
   * @param {HTMLButtonElement[]} buttons One for each answer.
   * @param {boolean} canCancel
   * @returns {Promise<T | null>}
   */
  #ask(title, note, answers, buttons, canCancel) {
    this.close();
    const opener = document.activeElement;
    const cancel = make("button", { class: "small quiet" }, gettext("Cancel"));
    cancel.hidden = !canCancel;
    const choices = make("div", { class: "choices" }, ...buttons);
    this.#root.replaceChildren(make("h2", { id: "picker-title" }, title), make("p", {}, note), choices, cancel);
    this.#root.hidden = false;
    // Or the next space typed in the chat would answer.
    if (!isTyping()) buttons[0].focus({ preventScroll: true });

    return new Promise((resolve) => {
      /** @param {T | null} answer */
      const finish = (answer) => {
        if (this.#root.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
        this.#root.hidden = true;
        this.#root.replaceChildren();
        this.#dismiss = null;
        resolve(answer);
      };
      this.#dismiss = finish;
      cancel.onclick = () => finish(null);
      for (const [index, button] of buttons.entries()) button.onclick = () => finish(answers[index]);
    });
  }
}

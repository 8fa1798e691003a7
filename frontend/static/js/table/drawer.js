import { find, isTyping } from "../lib/dom.js";

/** The panes beside the table: always open on a wide screen, over the felt on a narrow one. */
export class Drawer extends EventTarget {
  #root = find(".drawer");
  #current = "moves";

  constructor() {
    super();
    for (const button of this.#buttonsFor()) {
      button.addEventListener("click", () => this.#toggle(button.dataset.opens ?? "", button));
    }
    find(".close", this.#root).addEventListener("click", () => this.close());
    addEventListener("keydown", (event) => event.key === "Escape" && this.#escape(event));
    // The score sheet comes up in front, and whatever is being typed stays. A touch brings the pane back.
    addEventListener("sheet-shown", () => this.#root.classList.add("behind"));
    for (const touch of ["click", "focusin"]) {
      this.#root.addEventListener(touch, () => this.#root.classList.remove("behind"));
    }
    this.#mark();
  }

  get coversTheFelt() {
    return Boolean(find(".close", this.#root).offsetParent);
  }

  get paneInView() {
    return find(`#${this.#current}`).offsetParent ? this.#current : null;
  }

  /** @param {string} pane */
  open(pane) {
    this.#root.classList.add("open");
    this.#toggle(pane, find(`[data-opens=${pane}]`, this.#root));
  }

  close() {
    if (!this.coversTheFelt) return;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.classList.remove("open");
    if (hadFocus)
      (this.#buttonsFor(this.#current).find((button) => button.offsetParent) ?? this.#buttonsFor()[0]).focus();
    this.#mark();
  }

  /**
   * Put a dot on a pane's buttons, unless the pane is in view.
   * @param {string} pane
   */
  flag(pane) {
    if (find(`#${pane}`).offsetParent) return;
    for (const button of this.#buttonsFor(pane)) button.classList.add("unread");
  }

  /**
   * Each press backs out of one thing: an input method, a dialog, a move, a text field, and last the pane.
   * @param {KeyboardEvent} event
   */
  #escape(event) {
    if (event.isComposing || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (isTyping()) /** @type {HTMLElement} */ (event.target).blur();
    else this.close();
  }

  /**
   * @param {string} pane
   * @param {HTMLElement} button
   */
  #toggle(pane, button) {
    const isOutside = !this.#root.contains(button);
    if (isOutside && pane === this.#current && this.#root.matches(".open:not(.behind)")) return this.close();
    this.#root.classList.remove("behind");
    this.#current = pane;
    if (isOutside) this.#root.classList.add("open");
    for (const section of this.#root.querySelectorAll(".pane")) section.toggleAttribute("hidden", section.id !== pane);
    for (const opener of this.#buttonsFor(pane)) opener.classList.remove("unread");
    if (isOutside) find(`[data-opens=${pane}]`, this.#root).focus();
    this.#mark();
  }

  #mark() {
    for (const button of this.#buttonsFor()) {
      const isShown = this.#root.contains(button) || this.#root.classList.contains("open");
      button.ariaExpanded = String(isShown && button.dataset.opens === this.#current);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {HTMLElement[]} */
  #buttonsFor(pane = "") {
    return [
      .../** @type {NodeListOf<HTMLElement>} */ (
        document.querySelectorAll(pane ? `[data-opens=${pane}]` : "[data-opens]")
      ),
    ];
  }
}

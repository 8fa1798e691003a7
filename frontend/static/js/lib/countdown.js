import { setText } from "./dom.js";

/** Counts its `seconds` down, as minutes and seconds. */
class Countdown extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    const end = Date.now() + 1000 * Number(this.getAttribute("seconds"));
    const show = () => {
      const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      setText(this, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    };
    show();
    this.#timer = setInterval(show, 250);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}

customElements.define("wc-countdown", Countdown);

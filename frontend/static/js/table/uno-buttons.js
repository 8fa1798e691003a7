import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isOut } from "./moves.js";
import { explain } from "./toast.js";

/** The UNO and Catch buttons. They follow the newest view: a race must not wait for an animation. */
export class UnoButtons {
  /** Pressed ahead of the play, so that the call travels with the card. */
  isArmed = false;
  #isOnLastCard = false;
  #uno = find("#uno");
  #catch = find("#catch");
  #cast;
  #output;

  /**
   * @param {import("./cast.js").Cast} cast
   * @param {import("./controls.js").Output} output
   */
  constructor(cast, output) {
    this.#cast = cast;
    this.#output = output;
    this.#uno.addEventListener("click", () => this.#pressUno());
  }

  /** @param {View} view */
  show(view) {
    const call = view.legal.find((move) => move.type === "call_uno");
    // Pressed after the card had left, but before its answer came.
    if (call && this.isArmed) this.#output.send(call);
    const isReady = view.hand.length === 2 && view.phase === "playing";
    this.#uno.classList.toggle("urgent", Boolean(call) && !this.isArmed);
    this.#uno.classList.toggle("ready", isReady);
    this.#uno.hidden = view.seat === null || isOut(view) || view.rules.uno_call === "off";
    this.#arm(this.isArmed && isReady);
    this.#isOnLastCard = view.hand.length === 1;

    const caught = view.legal.find((move) => move.type === "catch");
    this.#catch.hidden = !caught;
    if (!caught) return;
    setText(this.#catch, gettext("Catch %(name)s!", { name: this.#cast.name(caught.target ?? 0) }));
    this.#catch.onclick = () => {
      this.#catch.hidden = true;
      this.#output.send(caught);
    };
  }

  /** Nobody gains by taking a call back, so a second press never does. */
  #pressUno() {
    if (this.#uno.classList.contains("urgent")) this.#output.send({ type: "call_uno" });
    else if (this.#uno.classList.contains("ready")) this.#arm(true);
    else if (!this.#isOnLastCard) explain(gettext("Call UNO as you play your second-last card."));
    this.#uno.classList.remove("urgent");
  }

  /** @param {boolean} isArmed */
  #arm(isArmed) {
    this.isArmed = isArmed;
    this.#uno.ariaPressed = String(isArmed);
  }
}

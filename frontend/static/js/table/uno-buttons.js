import { catalogue } from "../cards/catalogue.js";
import { find, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { isCallNear } from "./calling.js";
import { exitOf, hasForfeited } from "./moves.js";
import { explain } from "./toast.js";

/** The call and Catch buttons. They follow the newest view: a race must not wait for an animation. */
export class UnoButtons {
  /** Pressed ahead of the play, so that the call travels with the card. */
  isArmed = false;
  #isPastTheCall = false;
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
    const isMidTurn = view.turn === view.seat && view.progress.has_called;
    // A pause offers no moves, and is no reason to forget a call.
    const isReady = isMidTurn || isCallNear(view) || (view.paused && this.isArmed);
    const isPlaying = view.seat !== null && !hasForfeited(view) && !exitOf(view.seat, view);
    this.#uno.classList.toggle("urgent", Boolean(call) && !this.isArmed);
    this.#uno.classList.toggle("ready", isReady);
    this.#uno.hidden = !isPlaying || view.rules.uno_call === "off";
    this.#arm(isMidTurn || (this.isArmed && isReady));
    this.#isPastTheCall = view.hand.length <= catalogue().call_at;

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
    else if (!this.#isPastTheCall) explain(whenToCall());
    this.#uno.classList.remove("urgent");
  }

  /** @param {boolean} isArmed */
  #arm(isArmed) {
    this.isArmed = isArmed;
    this.#uno.ariaPressed = String(isArmed);
  }
}

function whenToCall() {
  const { call, call_at } = catalogue();
  if (call_at === 1) return gettext("Call %(call)s as you play your second-last card.", { call });
  return ngettext(
    "Call %(call)s as you go down to %(count)s card.",
    "Call %(call)s as you go down to %(count)s cards.",
    call_at,
    { call },
  );
}

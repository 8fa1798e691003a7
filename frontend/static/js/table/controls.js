import { find, make, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Picker } from "./picker.js";
import { movesIn, offersFor, promptFor } from "./prompts.js";

/**
 * @param {Command} one
 * @param {Command} other
 */
function isSameMove(one, other) {
  return one.type === other.type && one.card === other.card && one.color === other.color && one.target === other.target;
}

/** Turns clicks and keys into commands, choosing only among the moves that the view lists. */
export class Controls {
  #uno = find("#uno");
  #actions = find(".actions");
  /**
   * A move chosen during the UNO window, to be sent when that closes.
   * @type {Command | null}
   */
  #held = null;
  #isUnoArmed = false;
  #isWaiting = false;
  #usesKeys = false;
  /** @type {Command[]} The moves that the open picker is choosing among. */
  #picking = [];
  #board;
  #picker;
  #output;

  /**
   * @param {import("./board.js").Board} board
   * @param {{send(command: Command): void, explain(text: string): void}} output
   */
  constructor(board, output) {
    this.#board = board;
    this.#output = output;
    this.#picker = new Picker(board.cast);
    board.hand.addEventListener("choose", (event) => this.#chooseCard(/** @type {CustomEvent} */ (event).detail));
    board.piles.deck.addEventListener("click", () => this.#attempt({ type: "draw" }));
    this.#uno.addEventListener("click", () => this.#pressUno());
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("pointerdown", () => {
      this.#usesKeys = false;
    });
  }

  /**
   * Act on a view as soon as it arrives: a call must not wait for an animation.
   * @param {View} view
   */
  anticipate(view) {
    const call = view.legal.find((move) => move.type === "call_uno");
    if (call && this.#isUnoArmed) this.#output.send(call);
    if (call || view.hand.length !== 2) this.#isUnoArmed = false;
    this.#showUno(view);
  }

  /** Offer nothing while events are acted out. */
  suspend() {
    this.#isWaiting = true;
    this.#actions.inert = true;
  }

  /** Offer what the board's view allows. */
  offer() {
    const { view, cast, hand } = this.#board;
    const moves = movesIn(view);
    const isStillOpen = (/** @type {Command} */ wanted) => moves.some((move) => isSameMove(move, wanted));
    this.#isWaiting = this.#actions.inert = false;
    setText(find(".prompt"), promptFor(view, cast));
    this.#showOffers();
    this.#showUno(view);
    if (!this.#picking.every(isStillOpen)) this.#picker.close();

    const held = this.#held;
    this.#held = null;
    hand.markChosen(null);
    if (held && isStillOpen(held)) this.#attempt(held);

    const colors = view.legal.filter((move) => move.type === "choose_color");
    if (colors.length && !this.#picker.isOpen) this.#pick(colors);
    else if (view.turn === view.seat && this.#usesKeys && this.#focusIsIdle()) hand.focusBest();
  }

  /** @param {Card} card */
  #chooseCard(card) {
    if (this.#isWaiting) return;
    const variants = movesIn(this.#board.view).filter((move) => move.card === card);
    // The server knows the rules, so it is the one to say why a card cannot be played.
    if (variants.length) this.#pick(variants);
    else this.#output.send({ type: "play", card });
  }

  /** @param {Command[]} variants */
  async #pick(variants) {
    this.#picker.close();
    this.#picking = variants;
    const move = await this.#picker.narrow(variants, this.#board.view);
    if (move) this.#attempt(move);
  }

  /** @param {Command} move */
  #attempt(move) {
    const { view, hand } = this.#board;
    if (move.type !== "choose_color") this.#picker.close();
    if (this.#isWaiting || view.legal_after_window.some((waiting) => isSameMove(waiting, move))) {
      // While waiting for an answer, only a choice made in the picker is worth keeping: the rest are double clicks.
      if (!this.#isWaiting || move.color || move.target !== undefined) this.#held = move;
    } else {
      this.suspend();
      this.#output.send(move.type === "play" ? { ...move, uno: this.#isUnoArmed } : move);
    }
    hand.markChosen(move.card ?? null);
  }

  #pressUno() {
    if (this.#uno.classList.contains("urgent")) this.#output.send({ type: "call_uno" });
    else if (this.#uno.classList.contains("ready")) this.#isUnoArmed = !this.#isUnoArmed;
    else this.#output.explain(gettext("Call UNO as you play your second-last card."));
    this.#uno.classList.remove("urgent");
    this.#uno.ariaPressed = String(this.#isUnoArmed);
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    this.#usesKeys = true;
    const isTyping = event.target instanceof Element && event.target.closest("input, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "escape" && this.#picking[0]?.card) this.#picker.close();
    if (key === "u" && !this.#uno.hidden) this.#uno.click();
    if (key.startsWith("arrow") && document.activeElement === document.body) this.#board.hand.focusBest();
    const offer = offersFor(this.#board.view, this.#board.cast).find((candidate) => candidate.key === key);
    if (offer) this.#attempt(offer.command);
  }

  #showOffers() {
    const offers = offersFor(this.#board.view, this.#board.cast);
    const summary = JSON.stringify(offers);
    if (this.#actions.dataset.offers === summary) return;
    this.#actions.dataset.offers = summary;
    const buttons = offers.map(({ label, command, look, key }) => {
      const button = make("button", { class: look }, label);
      if (key) button.ariaKeyShortcuts = key.toUpperCase();
      button.onclick = () => this.#attempt(command);
      return button;
    });
    this.#actions.replaceChildren(...buttons);
  }

  /** @param {View} view */
  #showUno(view) {
    this.#uno.hidden = view.seat === null || view.rules.uno_call === "off";
    this.#uno.classList.toggle("ready", view.hand.length === 2 && view.phase === "playing");
    this.#uno.classList.toggle(
      "urgent",
      view.legal.some((move) => move.type === "call_uno"),
    );
    this.#uno.ariaPressed = String(this.#isUnoArmed);
  }

  /** Whether moving the focus to a playable card would take it from nothing that the player is doing. */
  #focusIsIdle() {
    const focused = document.activeElement;
    return focused === document.body || Boolean(focused?.closest("#sheet, wc-hand button:not(.playable)"));
  }
}

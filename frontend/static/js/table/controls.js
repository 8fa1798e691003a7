import { find, isTyping, make, setText } from "../lib/dom.js";
import { isAmong, movesIn } from "./moves.js";
import { Picker } from "./picker.js";
import { offersFor, promptFor } from "./prompts.js";
import { UnoButtons } from "./uno-buttons.js";

/** @typedef {{send(command: Command): void, isAnimating(): boolean}} Output */

/** Turns clicks and keys into commands, choosing among the moves that the board's view lists. */
export class Controls {
  #actions = find(".actions");
  /** @type {Command | null} Chosen during the UNO window, to be sent when that closes. */
  #held = null;
  /** @type {Command[]} What the open picker is choosing among. */
  #picking = [];
  #awaitsAnswer = false;
  #usesKeys = false;
  #board;
  #picker;
  #output;

  /**
   * @param {import("./board.js").Board} board
   * @param {Output} output
   */
  constructor(board, output) {
    this.#board = board;
    this.#output = output;
    this.#picker = new Picker(board.cast);
    this.uno = new UnoButtons(board.cast, output);
    board.hand.addEventListener("choose", (event) => this.#chooseCard(/** @type {CustomEvent} */ (event).detail));
    board.piles.deck.addEventListener("click", () => this.#choose([], { type: "draw" }));
    // On the document, so that it has Escape before the drawer does.
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("pointerdown", () => {
      this.#usesKeys = false;
    });
  }

  /** Offer what the board's view allows. */
  offer() {
    const { view, cast, hand } = this.#board;
    const moves = movesIn(view);
    const held = this.#held;
    this.#awaitsAnswer = this.#actions.inert = false;
    setText(find(".prompt"), promptFor(view, cast));
    this.#showOffers();
    if (!this.#picking.every((move) => isAmong(moves, move))) this.#picker.close();
    this.#hold(null);
    if (held && isAmong(moves, held)) this.#attempt(held);

    const colors = view.legal.filter((move) => move.type === "choose_color");
    if (colors.length && !this.#picker.isOpen) this.#pick(colors);
    else if (view.turn === view.seat && this.#usesKeys && this.#focusIsIdle()) hand.focusBest();
  }

  /** @param {Card} card */
  #chooseCard(card) {
    if (this.#held?.card === card) return this.#hold(null);
    const variants = movesIn(this.#board.view).filter((move) => move.card === card);
    this.#choose(variants, { type: "play", card });
  }

  /**
   * @param {Command[]} variants The listed moves that the click could mean.
   * @param {Command} plain What it says as it stands.
   */
  #choose(variants, plain) {
    if (this.#awaitsAnswer) return;
    if (variants.length) this.#pick(variants);
    else if (isAmong(movesIn(this.#board.view), plain)) this.#attempt(plain);
    // The server knows the rules, so it is the one to say why not. Mid-animation it would judge another position.
    else if (!this.#output.isAnimating()) this.#output.send(plain);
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
    if (this.#awaitsAnswer) return;
    this.#picker.close();
    if (isAmong(this.#board.view.legal_after_window, move)) return this.#hold(move);
    this.#awaitsAnswer = this.#actions.inert = true;
    this.#board.hand.markChosen(move.card ?? null);
    this.#output.send(move.type === "play" ? { ...move, uno: this.uno.isArmed } : move);
  }

  /** @param {Command | null} move */
  #hold(move) {
    this.#held = move;
    this.#board.hand.markChosen(move?.card ?? null);
    for (const button of this.#actions.querySelectorAll("button")) {
      button.classList.toggle("chosen", button.value === move?.type);
    }
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    this.#usesKeys = true;
    const isElsewhere = isTyping() || document.querySelector("dialog[open]");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape" && (this.#held || (this.#picker.isOpen && this.#picking[0].card))) {
      event.preventDefault();
      this.#hold(null);
      this.#picker.close();
    }
    if (event.key.startsWith("Arrow") && document.activeElement === document.body) this.#board.hand.focusBest();
    if (!/^[a-z]$/i.test(event.key)) return;
    const button = document.querySelector(`button[aria-keyshortcuts=${event.key.toUpperCase()}]:not([hidden], .deck)`);
    if (button instanceof HTMLElement) button.click();
  }

  #showOffers() {
    const offers = offersFor(this.#board.view);
    const summary = JSON.stringify(offers);
    if (this.#actions.dataset.offers === summary) return;
    this.#actions.dataset.offers = summary;
    const buttons = offers.map(({ label, command, look, key }) => {
      const button = make(
        "button",
        { class: look, value: command.type, "aria-keyshortcuts": key.toUpperCase() },
        label,
      );
      button.onclick = () => this.#press(command);
      return button;
    });
    this.#actions.replaceChildren(...buttons);
  }

  /** @param {Command} command */
  #press(command) {
    if (this.#held?.type === command.type) this.#hold(null);
    else this.#attempt(command);
  }

  /** Whether moving the focus to a playable card would take it from nothing that the player is doing. */
  #focusIsIdle() {
    const focused = document.activeElement;
    return focused === document.body || Boolean(focused?.closest("#sheet, wc-hand button:not(.playable)"));
  }
}

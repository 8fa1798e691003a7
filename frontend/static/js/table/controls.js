import { catalogue } from "../cards/catalogue.js";
import { find, isTyping, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { ActionButtons } from "./action-buttons.js";
import { canChoose, isAmong, movesIn, without } from "./moves.js";
import { Picker } from "./picker.js";
import { offersFor, promptFor } from "./prompts.js";
import { nextInRun } from "./runs.js";
import { leadsToMove, matchesOpenTo, movesMadeBy, NOTHING, withCard, withRowCard } from "./selection.js";
import { explain } from "./toast.js";
import { UnoButtons } from "./uno-buttons.js";

/** @typedef {{send(command: Command): void, isAnimating(): boolean}} Output */
/** @typedef {import("./card-buttons.js").Choice} Choice */
/** @typedef {import("./picker.js").Plan} Plan */

const CARRY_THE_CALL = ["play", "match", "place", "pass", "draw"];

/** Turns clicks and keys into commands, choosing among the moves that the board's view lists. */
export class Controls {
  #actions = new ActionButtons((command) => this.#press(command));
  /** @type {Plan | null} Chosen during the UNO window, to be sent when that closes. */
  #held = null;
  /** @type {import("./runs.js").Run | null} */
  #run = null;
  /** @type {Command[]} What the open picker is choosing among. */
  #picking = [];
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
    this.#picker = new Picker(board);
    this.uno = new UnoButtons(board.cast, output);
    board.hand.addEventListener("choose", (event) => {
      const choice = /** @type {CustomEvent<Choice>} */ (event).detail;
      if (choice.droppedAt) this.#dropCard(choice, choice.droppedAt);
      else this.#chooseCard(choice);
    });
    board.row.addEventListener("choose", (event) => this.#chooseInRow(/** @type {CustomEvent} */ (event).detail));
    board.piles.deck.addEventListener("click", () => this.#choose([], { type: "draw" }));
    // On the document, so that it has Escape before the drawer does.
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("pointerdown", () => {
      this.#usesKeys = false;
    });
  }

  /** Offer what the board's view allows. */
  offer() {
    const { view, hand, selection } = this.#board;
    const moves = movesIn(view);
    const held = this.#held;
    this.#actions.isLocked = false;
    this.#select(leadsToMove(selection, moves) ? selection : NOTHING);
    if (!this.#picking.every((move) => isAmong(moves, move))) this.#picker.close();
    this.#hold(null);
    if (held && isAmong(moves, held.move)) this.#attempt(held);
    this.#goOnWithRun();

    const colors = view.legal.filter((move) => move.type === "choose_color");
    if (colors.length && !this.#picker.isOpen) this.#pick(colors);
    else if (view.turn === view.seat && this.#usesKeys && this.#focusIsIdle()) hand.focusBest();
  }

  /** After a refusal, whatever is left of a run is the player's to choose. */
  dropRun() {
    this.#run = null;
  }

  #goOnWithRun() {
    const run = this.#run;
    const variants = run ? nextInRun(run, this.#board.view) : [];
    if (!run || !variants.length) return;
    this.#run = null;
    this.#pick(variants, run.rest.slice(1));
  }

  /** @param {Choice} choice */
  #chooseCard({ card, wasMarked }) {
    const { view, selection } = this.#board;
    if (this.#actions.isLocked) return;
    if (this.#held && wasMarked) return this.#hold(null);
    if (wasMarked) return this.#select({ ...selection, cards: without(selection.cards, [card]) });
    const hasRow = catalogue().layout === "row";
    if (hasRow && canChoose(view, "match", "draw", "pass")) {
      return this.#grow(withCard(selection, card, movesIn(view)), gettext("That card matches nothing in the row."));
    }
    const variants = movesIn(view).filter((move) => move.card === card);
    this.#choose(variants, { type: hasRow ? "place" : "play", card });
  }

  /**
   * As a tap, except that it takes nothing back, and that at a row it also says where the card goes.
   * @param {Choice} choice
   * @param {{x: number, y: number}} point
   */
  #dropCard(choice, point) {
    if (!choice.wasMarked) this.#chooseCard(choice);
    const { view, selection, row } = this.#board;
    if (!selection.cards.includes(choice.card)) return;
    const target = row.playableAt(point);
    if (target) return this.#chooseInRow({ card: target, wasMarked: false });
    const { matches, place } = movesMadeBy(selection, movesIn(view));
    const [move, another] = [...matchesOpenTo(selection, movesIn(view)), ...(place ? [place] : [])];
    if (!another && (place || matches.length)) this.#attempt({ move, rest: [] });
  }

  /** @param {Choice} choice */
  #chooseInRow({ card, wasMarked }) {
    const { view, selection } = this.#board;
    if (this.#actions.isLocked || !canChoose(view, "match", "draw", "pass")) return;
    if (this.#held && wasMarked) return this.#hold(null);
    const [move] = movesMadeBy({ ...selection, inRow: card }, movesIn(view)).matches;
    if (move) return this.#attempt({ move, rest: [] });
    if (wasMarked) return this.#select({ ...selection, inRow: null });
    this.#grow(withRowCard(selection, card, movesIn(view)), gettext("Nothing in your hand matches that card."));
    if (this.#usesKeys && this.#board.selection.inRow === card) this.#board.hand.focusBest();
  }

  /**
   * Take a larger selection, and send it once it names its card of the row and can grow no further.
   * @param {import("./selection.js").Selection | null} selection
   * @param {string} whyNot
   */
  #grow(selection, whyNot) {
    if (!selection) return explain(whyNot);
    const moves = movesIn(this.#board.view);
    const [move] = movesMadeBy(selection, moves).matches;
    if (move && selection.inRow && matchesOpenTo(selection, moves).length === 1) {
      return this.#attempt({ move, rest: [] });
    }
    this.#hold(null);
    this.#select(selection);
  }

  /** @param {import("./selection.js").Selection} selection */
  #select(selection) {
    this.#board.select(selection);
    setText(find(".prompt"), promptFor(this.#board.view, this.#board.cast, selection));
    this.#actions.show(offersFor(this.#board.view, selection));
  }

  /**
   * @param {Command[]} variants The listed moves that the click could mean.
   * @param {Command} plain What it says as it stands.
   */
  #choose(variants, plain) {
    if (this.#actions.isLocked) return;
    if (variants.length) this.#pick(variants);
    else if (isAmong(movesIn(this.#board.view), plain)) this.#attempt({ move: plain, rest: [] });
    // The server knows the rules, so it is the one to say why not. Mid-animation it would judge another position.
    else if (!this.#output.isAnimating()) this.#output.send(plain);
  }

  /**
   * @param {Command[]} variants
   * @param {Card[]} [rest] Of a run that has been chosen already.
   */
  async #pick(variants, rest) {
    this.#picker.close();
    this.#picking = variants;
    const plan = await this.#picker.narrow(variants, this.#board.view);
    if (plan) this.#attempt({ ...plan, rest: rest ?? plan.rest });
  }

  /** @param {Plan} plan */
  #attempt(plan) {
    const { move, rest } = plan;
    const { view } = this.#board;
    if (this.#actions.isLocked) return;
    this.#picker.close();
    this.#select(NOTHING);
    if (isAmong(view.legal_after_window, move)) return this.#hold(plan);
    this.#actions.isLocked = true;
    this.#board.mark("chosen", move);
    this.#run = move.card && rest.length ? { sent: move.card, cardsLeft: view.hand.length - 1, rest } : null;
    this.#output.send(this.uno.isArmed && CARRY_THE_CALL.includes(move.type) ? { ...move, uno: true } : move);
  }

  /** @param {Plan | null} plan */
  #hold(plan) {
    this.#held = plan;
    this.#board.mark("chosen", plan?.move ?? null);
    this.#actions.markChosen(plan?.move ?? null);
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    this.#usesKeys = true;
    if (isTyping() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const isInDialog = document.querySelector("dialog[open]");
    if (event.key === "Escape" && !isInDialog && !event.defaultPrevented) this.#backOut(event);
    if (event.key.startsWith("Arrow") && document.activeElement === document.body) this.#board.hand.focusBest();
    if (!/^[a-z]$/i.test(event.key)) return;
    // The race to call or to catch does not wait for a dialog.
    const buttons = isInDialog ? ":is(#uno, #catch)" : "button:not(.deck)";
    const button = document.querySelector(`${buttons}[aria-keyshortcuts=${event.key.toUpperCase()}]:not([hidden])`);
    if (button instanceof HTMLElement) button.click();
  }

  /** @param {KeyboardEvent} key */
  #backOut(key) {
    const { inRow, cards } = this.#board.selection;
    if (!(this.#held || inRow || cards.length || (this.#picker.isOpen && this.#picking[0].card))) return;
    key.preventDefault();
    this.#hold(null);
    this.#picker.close();
    this.#select(NOTHING);
  }

  /** @param {Command} move */
  #press(move) {
    if (this.#held?.move.type === move.type) this.#hold(null);
    else this.#attempt({ move, rest: [] });
  }

  /** Whether moving the focus to a playable card would take it from nothing that the player is doing. */
  #focusIsIdle() {
    const focused = document.activeElement;
    const idle = "#sheet, :is(wc-hand, wc-row) button:not(.playable, .selected)";
    return focused === document.body || Boolean(focused?.closest(idle));
  }
}

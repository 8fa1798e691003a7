import { cardElement } from "../cards/card.js";
import { catalogue, faceOf } from "../cards/catalogue.js";
import { ruleOf } from "../cards/custom.js";
import { cardName, colorName } from "../cards/names.js";
import { isSuit, swatch } from "../cards/shapes.js";
import { avatarOf } from "../lib/avatars.js";
import { find, isTyping, make, moveFocus } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { afterFrame } from "./motion.js";
import { placeOver } from "./picker-place.js";
import { colorPrompt } from "./prompts.js";
import { runsFrom } from "./runs.js";

/** @typedef {{move: Command, rest: Card[]}} Plan A move, and the cards of a run that are to follow it. */

/** Asks for a run, a color and a target, until one legal move is left. Never modal: the call stays in reach. */
export class Picker {
  #root = find("#picker");
  /** @type {((value: null) => void) | null} */
  #dismiss = null;
  /** @type {HTMLElement} The card that is being asked about, or else the whole hand. */
  #anchor;
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    this.#anchor = board.hand;
    const resizes = new ResizeObserver(() => this.#place());
    for (const part of [board.hand, board.piles]) resizes.observe(part);
    board.hand.addEventListener("transitionend", ({ target }) => target === this.#anchor && this.#place());
    this.#root.addEventListener("keydown", (event) => moveFocus(event, [...this.#root.querySelectorAll("button")]));
  }

  get isOpen() {
    return this.#dismiss !== null;
  }

  close() {
    this.#dismiss?.(null);
  }

  /**
   * @param {Command[]} moves Variants of one move.
   * @param {View} view
   * @returns {Promise<Plan | null>}
   */
  async narrow(moves, view) {
    const { card } = moves[0];
    this.#anchor = card ? this.#board.hand.placesOf([card])[0] : this.#board.hand;
    let left = moves;
    const opener = left.find((move) => move.more);
    if (card && opener && left.length > 1) {
      const runs = runsFrom(card, view.hand);
      const run = await this.#ask(gettext("Play them together?"), "", runs, runs.map(runButton), true);
      if (!run) return null;
      if (run.more || run.cards.length > 1) return { move: opener, rest: run.cards.slice(1) };
      left = left.filter((move) => !move.more);
    }
    const colors = [...new Set(left.flatMap((move) => move.color ?? []))];
    if (colors.length > 1) {
      const title = isSuit(colors[0]) ? gettext("Name a suit") : gettext("Name a color");
      const note = card ? ruleOf(card) : colorPrompt(view);
      const color = await this.#ask(title, note, colors, colors.map(colorButton), Boolean(card));
      left = left.filter((move) => move.color === color);
    }
    const move = card && left.length > 1 ? await this.#askForTarget(card, left, view) : left[0];
    return move ? { move, rest: [] } : null;
  }

  /**
   * @param {Card} card
   * @param {Command[]} moves
   * @param {View} view
   */
  #askForTarget(card, moves, view) {
    const { seats } = this.#board.cast.table;
    const buttons = moves.map(({ target }) => targetButton(seats[target ?? 0], view));
    return this.#ask(targetTitle(card), ruleOf(card), moves, buttons, true);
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
    const [opener, anchor] = [document.activeElement, this.#anchor];
    /** @param {boolean} isOpen */
    const show = (isOpen) => {
      this.#root.hidden = !isOpen;
      this.#root.parentElement?.classList.toggle("asking", isOpen);
      anchor.classList.toggle("picking", isOpen);
    };
    const cancel = make("button", { class: "icon quiet cancel", "aria-label": gettext("Cancel") });
    cancel.hidden = !canCancel;
    const choices = make("div", { class: "choices" }, ...buttons);
    this.#root.replaceChildren(make("h2", { id: "picker-title" }, title), make("p", {}, note), choices, cancel);
    afterFrame().then(() => {
      if (!choices.isConnected) return;
      show(true);
      // Or the next space typed in the chat would answer.
      if (!isTyping()) buttons[0].focus({ preventScroll: true });
      this.#place();
    });

    return new Promise((resolve) => {
      /** @param {T | null} answer */
      const finish = (answer) => {
        if (this.#root.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
        show(false);
        this.#root.replaceChildren();
        this.#dismiss = null;
        resolve(answer);
      };
      this.#dismiss = finish;
      cancel.onclick = () => finish(null);
      for (const [index, button] of buttons.entries()) button.onclick = () => finish(answers[index]);
    });
  }

  #place() {
    if (this.isOpen) placeOver(this.#root, this.#anchor);
  }
}

/** @param {Color} color */
function colorButton(color) {
  return make("button", { "data-color": color }, swatch(color), colorName(color));
}

/**
 * @param {Seat} who
 * @param {View} view
 */
function targetButton({ seat, name, face }, view) {
  const cards = ngettext("%(count)s card", "%(count)s cards", view.hand_sizes[seat]);
  const words = make("span", {}, make("strong", { dir: "auto" }, name), cards);
  return make("button", { class: "target" }, avatarOf(face), words);
}

/** @param {import("./runs.js").RunChoice} run */
function runButton({ cards, more }) {
  if (more) return make("button", { class: "run" }, gettext("Choose one by one"));
  const values = { card: cardName(cards[cards.length - 1]) };
  const label =
    cards.length === 1
      ? gettext("Only %(card)s", values)
      : ngettext("All %(count)s, with %(card)s on top", "All %(count)s, with %(card)s on top", cards.length, values);
  const picture = make("span", { class: "leftovers", "aria-hidden": "true" }, ...cards.map((one) => cardElement(one)));
  return make("button", { class: "run" }, picture, label);
}

/** @param {Card} card */
function targetTitle(card) {
  if (ruleOf(card)) return gettext("Choose a player");
  // Translators: A heading over the players to choose from.
  if (faceOf(card).effect !== "target_draws") return gettext("Swap hands with");
  return catalogue().launcher.length ? gettext("Who presses the launcher?") : gettext("Who draws?");
}

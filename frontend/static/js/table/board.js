import { showSide } from "../cards/catalogue.js";
import { find, make, setAttribute, setText } from "../lib/dom.js";
import "./backs.js";
import "./hand.js";
import { cardsOf, exitOf, hasForfeited, movesIn } from "./moves.js";
import "./piles.js";
import { progressOf } from "./progress.js";
import "./row.js";
import { SeatElement } from "./seat.js";
import { railsFor, shapeOf } from "./seating.js";
import { NOTHING, usefulCards } from "./selection.js";

/** Shows a view. It knows no rules and takes no input. */
export class Board {
  /** @type {import("./hand.js").HandElement} */
  hand = find("wc-hand");
  /** @type {import("./piles.js").PilesElement} */
  piles = find("wc-piles");
  /** @type {import("./row.js").RowElement} */
  row = find("wc-row");
  selection = NOTHING;
  /** @type {Partial<View>} What is shown as it really is already, while the rest of the picture catches up. */
  ahead = {};
  /** @type {import("./backs.js").BacksElement} */
  #backs = find("wc-backs");
  /** @type {number[] | null} */
  #connected = null;
  #shape = "";

  /**
   * @param {import("./cast.js").Cast} cast
   * @param {View} view
   */
  constructor(cast, view) {
    this.cast = cast;
    this.view = view;
    this.seats = view.hand_sizes.map(() => new SeatElement());
    this.#seatEveryone();
    // A property, so that the board of another point of view takes over from this one.
    window.onresize = () => this.#seatEveryone();
    this.show(view);
  }

  /** @param {View} picture */
  show(picture) {
    const view = { ...picture, ...this.ahead };
    this.view = view;
    showSide(view.side);
    // First, because the phase decides whether the hand has any room to lay itself out in.
    const table = find(".table");
    setAttribute(table, "data-phase", view.phase);
    table.classList.toggle("forfeited", hasForfeited(view));
    table.classList.toggle("out", Boolean(exitOf(view.seat, view)));
    table.classList.toggle("my-turn", view.seat !== null && view.turn === view.seat && !hasForfeited(view));
    this.hand.ariaDisabled = String(hasForfeited(view));
    this.piles.show(view);
    this.#showCards();
    this.#backs.show(view, this.cast);
    this.#showSeats();
    setText(find(".progress"), progressOf(view));
  }

  /** @param {Partial<View>} changes */
  change(changes) {
    this.show({ ...this.view, ...changes });
  }

  /** @param {import("./selection.js").Selection} selection */
  select(selection) {
    this.selection = selection;
    this.#showCards();
  }

  /**
   * Mark the cards of a move, in the hand and in the row.
   * @param {"chosen" | "hinted"} mark
   * @param {Command | null} move
   */
  mark(mark, move) {
    this.hand.mark(mark, move ? cardsOf(move) : []);
    this.row.mark(mark, move?.with && move.card ? [move.card] : []);
  }

  /** @param {number[]} seats */
  showConnected(seats) {
    this.#connected = seats;
    this.#showSeats();
  }

  /** @param {Seat} who */
  isAway(who) {
    // Over days, being elsewhere is the normal thing.
    if (this.cast.table.pace === "daily") return false;
    return who.username !== null && this.#connected !== null && !this.#connected.includes(who.seat);
  }

  /**
   * Where a seat's cards are, for flying them.
   * @param {number} seat
   */
  cardsOf(seat) {
    return seat === this.view.seat ? this.hand : this.seats[seat].fan;
  }

  /**
   * Announce an effect in a few words, or with none withdraw the last.
   * @param {string} text
   */
  callOut(text) {
    const words = make("span", {}, text);
    find(".callout").replaceChildren(...(text ? [words] : []));
    setTimeout(() => words.remove(), 1500 + 35 * text.length);
  }

  #showSeats() {
    for (const who of this.cast.table.seats) this.seats[who.seat].show(who, this.view, this.isAway(who));
  }

  #showCards() {
    const { view, selection } = this;
    const { inHand, inRow } = usefulCards(selection, movesIn(view));
    this.hand.show(view.hand, inHand, view.side);
    this.hand.mark("selected", selection.cards);
    this.row.show(view.row, inRow);
    this.row.mark("selected", selection.inRow ? [selection.inRow] : []);
  }

  /** A page with no near rail, as on a big screen, seats everyone around the table. */
  #seatEveryone() {
    const shape = shapeOf(window);
    if (shape === this.#shape) return;
    this.#shape = shape;
    const first = this.view.seat ?? 0;
    const around = [...this.seats.slice(first), ...this.seats.slice(0, first)];
    document.querySelector(".rail.near")?.replaceChildren(...around.splice(0, 1));
    const rails = railsFor(around, shape);
    for (const [name, seats] of Object.entries(rails)) find(`.rail.${name}`).replaceChildren(...seats);
    find(".table").classList.toggle("one-across", rails.far.length === 1);
    const { style } = find(".felt");
    // Each side takes a fifth of the width at most, which leaves the rest to the table.
    style.setProperty("--abreast", String(rails.left.length ? Math.max(5, rails.far.length + 2) : rails.far.length));
    style.setProperty("--stacked", String(rails.left.length || 1));
  }
}

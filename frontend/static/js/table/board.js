import { find, make, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isOut, movesIn } from "./moves.js";
import "./hand.js";
import "./piles.js";
import { SeatElement } from "./seat.js";

// How many opponents sit along each side, by their number. The rest sit across.
const ON_EACH_SIDE = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2];

/** Shows a view. It knows no rules and takes no input. */
export class Board {
  /** @type {import("./hand.js").HandElement} */
  hand = find("wc-hand");
  /** @type {import("./piles.js").PilesElement} */
  piles = find("wc-piles");
  /** @type {number[] | null} */
  #connected = null;

  /**
   * @param {import("./cast.js").Cast} cast
   * @param {View} view
   */
  constructor(cast, view) {
    this.cast = cast;
    this.view = view;
    this.seats = view.hand_sizes.map(() => new SeatElement());
    this.#seatEveryone();
    this.show(view);
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    // First, because the phase decides whether the hand has any room to lay itself out in.
    const table = find(".table");
    table.dataset.phase = view.phase;
    table.classList.toggle("out", isOut(view));
    table.classList.toggle("my-turn", view.seat !== null && view.turn === view.seat && !isOut(view));
    this.hand.ariaDisabled = String(isOut(view));
    const plays = movesIn(view).filter((move) => move.type === "play");
    this.hand.show(view.hand, new Set(plays.map((move) => move.card)));
    this.piles.show(view);
    for (const who of this.cast.table.seats) this.seats[who.seat].show(who, view, this.isAway(who));
    setText(find(".progress"), progressOf(view));
  }

  /** @param {Partial<View>} changes */
  change(changes) {
    this.show({ ...this.view, ...changes });
  }

  /** @param {number[]} seats */
  showConnected(seats) {
    this.#connected = seats;
    this.show(this.view);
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
   * Announce an effect in a few words.
   * @param {string} text
   */
  callOut(text) {
    const words = make("span", {}, text);
    find(".callout").replaceChildren(words);
    setTimeout(() => words.remove(), 1500 + 35 * text.length);
  }

  #seatEveryone() {
    const near = this.view.seat ?? 0;
    const others = [...this.seats.slice(near + 1), ...this.seats.slice(0, near)];
    const side = ON_EACH_SIDE[others.length];
    find(".rail.near").replaceChildren(this.seats[near]);
    find(".rail.left").replaceChildren(...others.slice(0, side));
    find(".rail.far").replaceChildren(...others.slice(side, others.length - side));
    find(".rail.right").replaceChildren(...others.slice(others.length - side));
  }
}

/** @param {View} view */
function progressOf({ round, rules }) {
  if (!rules.target) return gettext("One round");
  const values = { round: Math.max(round, 1), target: rules.target };
  return rules.scoring === "lowest_wins"
    ? gettext("Round %(round)s · lowest at %(target)s", values)
    : gettext("Round %(round)s · to %(target)s", values);
}

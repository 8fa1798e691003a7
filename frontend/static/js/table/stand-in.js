// At a table with no clock: the offer of a stand-in for someone who has gone. The server says who and when.

import { api } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { explain } from "./toast.js";

// Someone who is only reloading the page is back by then.
const FIRST_ASK_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

export class StandInOffer {
  #banner = find("#stand-in");
  /** @type {HTMLButtonElement} */
  #button = find("button", this.#banner);
  /** @type {number | null} The seat that is on turn and not connected. */
  #missing = null;
  /** @type {number[]} */
  #connected = [];
  #timer = 0;
  #route;
  #board;

  /**
   * @param {string} matchId
   * @param {import("./board.js").Board} board
   */
  constructor(matchId, board) {
    this.#route = `matches/${matchId}/stand-in/`;
    this.#board = board;
    this.#button.onclick = () => this.#accept();
  }

  /**
   * Call it when the turn may have changed, and with the seats that are connected when those have.
   * @param {number[]} connected
   */
  reconsider(connected = this.#connected) {
    this.#connected = connected;
    const { view, cast } = this.#board;
    const isWaiting = view.turn !== null && !view.paused && !view.stand_ins.includes(view.turn);
    const who = isWaiting ? cast.table.seats[view.turn ?? 0] : null;
    const missing = who && who.kind !== "bot" && !connected.includes(who.seat) ? who.seat : null;
    if (missing === this.#missing) return;
    this.#missing = missing;
    this.#banner.hidden = true;
    this.#askIn(FIRST_ASK_MS);
  }

  /** @param {number} milliseconds */
  #askIn(milliseconds) {
    clearTimeout(this.#timer);
    if (this.#missing !== null) this.#timer = setTimeout(() => this.#ask(), Math.min(milliseconds, LONGEST_WAIT_MS));
  }

  async #ask() {
    const { seat, replaceable_at, now } = await api("GET", this.#route).catch(() => ({ seat: null }));
    if (seat === null || seat !== this.#missing) {
      this.#banner.hidden = true;
      return this.#askIn(5 * FIRST_ASK_MS);
    }
    const { cast } = this.#board;
    const wait = Date.parse(replaceable_at) - Date.parse(now);
    const values = { name: cast.name(seat) };
    setText(
      find("span", this.#banner),
      wait > 0
        ? gettext("%(name)s is away. In a minute or less, a bot can stand in.", values)
        : gettext("%(name)s is away. A bot can play until they are back.", values),
    );
    this.#button.hidden = wait > 0;
    // Over days, being away is no news.
    this.#banner.hidden = wait > 0 && cast.table.pace === "daily";
    this.#askIn(wait > 0 ? wait : LONGEST_WAIT_MS);
  }

  async #accept() {
    this.#button.disabled = true;
    await api("POST", this.#route, { seat: this.#missing }).catch((error) => {
      explain(error.message);
      return this.#ask();
    });
    this.#button.disabled = false;
  }
}

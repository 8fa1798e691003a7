import { api } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** The result's rematch button. The server says whether there is a seat for this viewer. */
export class Rematch {
  #note = find("#rematch-note");
  /** @type {HTMLAnchorElement} */
  #link = find("#to-rematch");
  // Counts the askings, so that a slow answer does not replace a newer one.
  #asked = 0;
  #route;
  #seat;
  #onNews;

  /**
   * @param {Match} match
   * @param {(note: string) => void} onNews
   */
  constructor(match, onNews) {
    this.#route = `matches/${match.id}/rematch/`;
    this.#seat = match.view.seat;
    this.#onNews = onNews;
  }

  /** @param {Table} table */
  async show(table) {
    const asked = ++this.#asked;
    /** @type {RematchOffer | null} */
    const offer = table.rematch ? await api("GET", this.#route).catch(() => null) : { status: "none", match: null };
    if (!offer || asked !== this.#asked) return;
    const button = document.querySelector("#rematch");
    const isAgainstBots = table.seats.filter((seat) => seat.kind !== "bot").length === 1;
    const noSeat = button ? gettext("There is a rematch, but it has no seat for you.") : gettext("There is a rematch.");
    /** @type {Record<RematchOffer["status"], {note?: string, ask?: string, visit?: string}>} */
    const wordings = {
      none: { ask: isAgainstBots ? gettext("Play again") : gettext("Rematch") },
      open: { note: gettext("A rematch has been offered."), ask: gettext("Join the rematch") },
      joined: { visit: gettext("Go to the rematch") },
      watch: { note: noSeat, visit: gettext("Watch the rematch") },
      closed: { note: noSeat },
    };
    const { note = "", ask = "", visit = "" } = wordings[offer.status];
    if (note && note !== this.#note.textContent) this.#onNews(note);
    setText(this.#note, note);
    if (button) label(button, ask);
    const mayChange = offer.status === "none" || (offer.status === "open" && table.host === this.#seat);
    document.querySelector("#change-game")?.toggleAttribute("hidden", !mayChange);
    label(this.#link, visit);
    if (offer.match) this.#link.href = `/m/${offer.match}/`;
  }
}

/**
 * @param {Element} control
 * @param {string} text With none, it is hidden.
 */
function label(control, text) {
  setText(control, text);
  control.toggleAttribute("hidden", !text);
}

// People who come and go. This only notices when there is anything to show, and then fetches the code for it.

import { find, loadStyles } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

/** @param {Element | null} holder */
const fill = (holder) => holder instanceof HTMLElement && import("./fragments.js").then(({ fill }) => fill(holder));

export class Company {
  /** @type {Promise<import("./handovers.js").SeatingPanel> | undefined} */
  #seating;
  #standing = "";
  /** @type {Set<number>} The seats that let their last turn run out. */
  #idle = new Set();
  #data;
  #board;
  #retell;

  /**
   * @param {TablePageData} data
   * @param {import("./board.js").Board} board
   * @param {() => void} retell Called when the names of earlier holders have changed.
   */
  constructor(data, board, retell) {
    this.#data = data;
    this.#board = board;
    this.#retell = retell;
    const invite = document.querySelector("#invite");
    invite?.addEventListener("toggle", async () => {
      if (!invite.hasAttribute("open")) return;
      await fill(find("div", invite));
      invite.scrollIntoView();
    });
    offerHandOnly();
  }

  /** @param {MatchEvent[]} events */
  hear(events) {
    for (const event of events) {
      if (event.type === "timed_out") this.#idle.add(event.seat);
      if (event.type === "player_returned" || event.type === "seat_changed_hands") this.#idle.delete(event.seat);
    }
  }

  /** @param {Table} [changed] Without one, it is enough to look at who is away. */
  reconsider(changed) {
    const { view, cast } = this.#board;
    const { seats } = changed ?? cast.table;
    const notPlaying = [...view.stand_ins, ...this.#idle];
    const away = seats.filter((who) => this.#board.isAway(who) || notPlaying.includes(who.seat));
    const isOver = view.phase === "finished" || view.phase === "aborted";
    const standing = JSON.stringify([away.map((who) => who.seat), view.forfeits, isOver]);
    const isNews = changed || standing !== this.#standing;
    this.#standing = standing;
    if (isOver) fill(document.querySelector("#tally"));

    const hasSeatsToShow = view.seat === null ? this.#data.username : away.length && !isOver;
    const isWanted = hasSeatsToShow || seats.some((who) => who.asked_for || who.since);
    if (!document.querySelector("#seating") || !(isWanted || this.#seating)) return;
    this.#seating ??= import("./handovers.js").then(
      ({ SeatingPanel }) => new SeatingPanel(this.#data.match.id, this.#board, this.#retell),
    );
    this.#seating.then(
      (panel) => (isNews ? panel.refresh() : panel.show()),
      () => (this.#seating = undefined),
    );
  }
}

/** With the table on a TV, a phone need only show its own cards. The next evening may have no TV. */
function offerHandOnly() {
  const toggle = document.querySelector("#hand-only");
  if (!(toggle instanceof HTMLInputElement)) return;
  const apply = () => {
    if (toggle.checked) loadStyles(new URL("../../css/table/hand-only.css", import.meta.url));
    find(".table").classList.toggle("hand-only", toggle.checked);
  };
  toggle.checked = recall("hand-only-evening", "") === toggle.value;
  toggle.onchange = () => {
    remember("hand-only-evening", toggle.checked ? toggle.value : "");
    apply();
  };
  apply();
}

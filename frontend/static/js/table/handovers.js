// Seats that change hands: a watcher's request, and the host's answer. The server says what each may do.

import { api } from "../lib/api.js";
import { avatarOf } from "../lib/avatars.js";
import { find, loadStyles, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { handoverSentence } from "./narration.js";
import { explain } from "./toast.js";

await loadStyles(new URL("../../css/table/handovers.css", import.meta.url));

// Someone who has only just gone is not absent yet, and no message says when they are.
const FIRST_LOOK_MS = 4000;
const LONGEST_WAIT_MS = 60_000;

export class SeatingPanel {
  #banner = find("#seating");
  /** @type {Seating | null} */
  #seating = null;
  /** @type {Map<Element, string>} What each place shows, so that a button is not replaced under a finger. */
  #shown = new Map();
  /** @type {Set<number>} Absent seats for which the host has chosen to wait. */
  #waitedFor = new Set();
  // Counts the askings, so that a slow answer does not replace a newer one.
  #asked = 0;
  #timer = 0;
  #route;
  #board;
  #retell;

  /**
   * @param {string} matchId
   * @param {import("./board.js").Board} board
   * @param {() => void} retell
   */
  constructor(matchId, board, retell) {
    this.#route = `matches/${matchId}/seats/`;
    this.#board = board;
    this.#retell = retell;
  }

  async refresh(patience = FIRST_LOOK_MS) {
    const asked = ++this.#asked;
    clearTimeout(this.#timer);
    /** @type {Seating | null} */
    const seating = await api("GET", this.#route).catch(() => null);
    if (asked !== this.#asked) return;
    if (seating) this.#learn(seating);
    if (seating && !this.#mayYetBeFree(seating)) return;
    this.#timer = setTimeout(() => this.refresh(Math.min(2 * patience, LONGEST_WAIT_MS)), patience);
  }

  show() {
    const seating = this.#seating;
    if (!seating) return;
    const absent = seating.may_decide ? seating.free.filter((seat) => this.#who(seat).kind !== "bot") : [];
    const holdsUp = absent.find((seat) => this.#isHoldingUpPlay(seat));
    const [request] = seating.requests;
    if (request) this.#put(this.#banner, request, () => this.#question(request));
    else this.#put(this.#banner, holdsUp, () => (holdsUp === undefined ? [] : this.#absence(holdsUp)));
    this.#put(document.querySelector("#absent"), absent, () => absent.map((seat) => this.#toBot(seat)));
    const { may_ask, mine, free } = seating;
    this.#put(document.querySelector("#latecomer"), [may_ask, mine, free], () => this.#offer(seating));
  }

  /** @param {Seating} seating */
  #learn(seating) {
    const { cast } = this.#board;
    const handovers = seating.former_holders.slice(cast.formerHolders.length);
    this.#seating = seating;
    for (const seat of this.#waitedFor) if (!seating.free.includes(seat)) this.#waitedFor.delete(seat);
    this.show();
    if (JSON.stringify(cast.formerHolders) === JSON.stringify(seating.former_holders)) return;
    cast.formerHolders = seating.former_holders;
    this.#retell();
    if (handovers.length) explain(handovers.map(({ seat, until }) => handoverSentence(seat, until, cast)).join(" "));
  }

  /** @param {Seating} seating */
  #mayYetBeFree({ free }) {
    const { view, cast } = this.#board;
    const away = cast.table.seats.filter((who) => this.#board.isAway(who)).map((who) => who.seat);
    const isOver = view.phase === "finished" || view.phase === "aborted";
    return !isOver && away.some((seat) => !free.includes(seat) && !view.forfeits.includes(seat));
  }

  /** @param {number} seat */
  #isHoldingUpPlay(seat) {
    const { view } = this.#board;
    return view.turn === seat && !view.paused && !view.stand_ins.includes(seat) && !this.#waitedFor.has(seat);
  }

  /** @param {WaitingRequest} request */
  #question({ seat, name, username, face }) {
    const values = { name, other: this.#who(seat).name };
    const words =
      this.#who(seat).kind === "bot"
        ? gettext("%(name)s asks for %(other)s’s seat.", values)
        : gettext("%(name)s asks for the seat of %(other)s, who is away.", values);
    return [
      avatarOf(face),
      make("span", {}, words),
      make(
        "div",
        {},
        this.#button(gettext("Let them in"), "POST", "hand-over/", { seat, player: username }, "primary"),
        this.#button(gettext("No"), "POST", "decline/", { player: username }),
      ),
    ];
  }

  /** @param {number} seat */
  #absence(seat) {
    const wait = make("button", { class: "small" }, gettext("Wait"));
    wait.onclick = () => {
      this.#waitedFor.add(seat);
      this.show();
    };
    return [
      make("span", {}, gettext("%(name)s is away. A bot can take the seat for good.", { name: this.#who(seat).name })),
      make(
        "div",
        {},
        this.#button(gettext("Give the seat to a bot"), "POST", "hand-over/", { seat, bot: "normal" }),
        wait,
      ),
    ];
  }

  /** @param {number} seat */
  #toBot(seat) {
    const label = gettext("Give %(name)s’s seat to a bot", { name: this.#who(seat).name });
    return this.#button(label, "POST", "hand-over/", { seat, bot: "normal" });
  }

  /** @param {Seating} seating */
  #offer({ mine, may_ask, free }) {
    if (mine?.status === "lapsed") return [make("span", {}, gettext("The match ended before you had an answer."))];
    if (!mine || mine.status === "declined") return may_ask ? this.#choice(free) : [];
    const values = { name: this.#who(mine.seat).name };
    // Translators: Take back one's request for a seat.
    const withdraw = this.#button(gettext("Withdraw"), "DELETE", "request/");
    if (mine.status === "waiting") {
      return [make("span", {}, gettext("You have asked for %(name)s’s seat. Waiting for the host…", values)), withdraw];
    }
    const words = make("span", {}, gettext("%(name)s’s seat is no longer free.", values));
    return [words, ...(may_ask ? this.#choice(free) : [withdraw])];
  }

  /** @param {number[]} free */
  #choice(free) {
    // Bots' first, since a person may come back.
    const isBot = (/** @type {number} */ seat) => Number(this.#who(seat).kind === "bot");
    const options = free
      .toSorted((one, other) => isBot(other) - isBot(one))
      .map((seat) =>
        make("option", { value: String(seat) }, gettext("%(name)s’s seat", { name: this.#who(seat).name })),
      );
    const choice = make("select", { "aria-label": gettext("Seat to ask for") }, ...options);
    const ask = make("button", { class: "small primary" }, gettext("Ask to play"));
    ask.onclick = () => this.#send(ask, "PUT", "request/", { seat: Number(choice.value) });
    return [choice, ask];
  }

  /**
   * @param {string} label
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #button(label, method, route, body, style = "") {
    const button = make("button", { class: `small ${style}` }, label);
    button.onclick = () => this.#send(button, method, route, body);
    return button;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async #send(button, method, route, body) {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await api(method, this.#route + route, body).catch((error) => explain(error.message));
    await this.refresh();
    button.ariaDisabled = null;
  }

  /**
   * @param {Element | null} place
   * @param {unknown} subject
   * @param {() => Node[]} draw
   */
  #put(place, subject, draw) {
    const shown = JSON.stringify([subject, this.#board.cast.table.seats.map((who) => who.name)]);
    if (!place || this.#shown.get(place) === shown) return;
    this.#shown.set(place, shown);
    const hadFocus = place.contains(document.activeElement);
    place.replaceChildren(...draw());
    place.toggleAttribute("hidden", !place.hasChildNodes());
    if (hadFocus && place.id === "latecomer") place.querySelector("button")?.focus();
  }

  /** @param {number} seat */
  #who(seat) {
    return this.#board.cast.table.seats[seat];
  }
}

import { cardElement } from "../cards/card.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { exitOf } from "./moves.js";
import { outcomeOf } from "./outcome.js";
import { teamName } from "./teams.js";

/** The score sheet between rounds, and the result at the end. */
export class Sheet {
  #root = find("#sheet");
  #cast;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.#cast = cast;
  }

  hide() {
    this.#root.hidden = true;
  }

  /**
   * @param {View} view
   * @param {MatchEvent[]} events The latest of those that led to the view.
   */
  show(view, events) {
    this.#root.hidden = view.phase === "playing" || view.phase === "before_deal";
    if (this.#root.hidden) return;
    const { title, reasons, isMyWin } = outcomeOf(view, events, this.#cast);
    this.#root.classList.toggle("won", isMyWin);
    setText(find("#sheet-title"), title);
    setText(find("#sheet-reasons"), reasons.join(" "));
    find(".sheet-scores").replaceChildren(this.#scores(view));
  }

  /** @param {View} view */
  #scores(view) {
    const sign = view.rules.scoring === "lowest_wins" ? 1 : -1;
    /** @param {number} seat */
    const rank = (seat) => view.places[seat] ?? sign * view.scores[seat];
    const seats = [...view.scores.keys()].sort((one, other) => rank(one) - rank(other));
    const headings = [gettext("Player"), gettext("Cards left"), gettext("Round"), gettext("Total")];
    return make(
      "table",
      {},
      make("thead", {}, make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)))),
      make("tbody", {}, ...seats.map((seat) => this.#row(view, seat))),
    );
  }

  /**
   * @param {View} view
   * @param {number} seat
   */
  #row(view, seat) {
    const points = view.round_result?.points[seat];
    const place = view.places[seat] ? [make("span", { class: "place" }, String(view.places[seat]))] : [];
    // A round that was cut short turned no hand over.
    const count = view.round ? [ngettext("%(count)s card", "%(count)s cards", view.hand_sizes[seat])] : [];
    const cards = view.round_result?.hands[seat].map((card) => cardElement(card)) ?? count;
    const held = exitOf(seat, view)?.place === null ? [gettext("Out")] : cards;
    const left = view.forfeits.includes(seat) ? [gettext("Forfeit")] : held;
    const progress = make("span", { class: "to-target" });
    progress.style.setProperty(
      "--share",
      String(view.rules.target && Math.min(1, view.scores[seat] / view.rules.target)),
    );
    return make(
      "tr",
      { class: seat === view.seat ? "mine" : "", "data-seat": String(seat) },
      make("th", { scope: "row" }, ...place, this.#cast.name(seat), make("small", {}, teamName(seat, view))),
      make("td", {}, make("div", { class: "leftovers" }, ...left)),
      make("td", { class: "gain" }, points ? `+${points}` : ""),
      make("td", { class: "total" }, String(view.scores[seat]), ...(view.rules.target ? [progress] : [])),
    );
  }
}

import { find, setText } from "../lib/dom.js";
import { outcomeOf } from "./outcome.js";

/** The score sheet between rounds, and the result at the end. */
export class Sheet {
  #root = find("#sheet");
  #drawn = "";

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.cast = cast;
  }

  hide() {
    this.#reveal(false);
  }

  /**
   * @param {View} view
   * @param {MatchEvent[]} events The latest of those that led to the view.
   */
  show(view, events) {
    this.#reveal(view.phase !== "playing" && view.phase !== "before_deal");
    if (this.#root.hidden) return;
    const { title, reasons, isMyWin, hasWinners } = outcomeOf(view, events, this.cast);
    this.#root.classList.toggle("won", Boolean(isMyWin));
    this.#root.classList.toggle("final", Boolean(hasWinners));
    setText(find("#sheet-title"), title);
    setText(find("#sheet-reasons"), reasons.join(" "));
    const wasAnyoneAbsent = view.stand_ins.some((seat) => !view.forfeits.includes(seat));
    document.querySelector("#absence-note")?.toggleAttribute("hidden", !wasAnyoneAbsent);
    // Drawing the same again would start its entrance again.
    const drawn = JSON.stringify([title, view.round, view.phase, view.forfeits, this.cast.table.seats]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    for (const part of this.#root.querySelectorAll(".sheet-podium, .highlights, .sheet-scores")) part.replaceChildren();
    const isStillShown = () => drawn === this.#drawn;
    const parts = [this.#showScores(view, isStillShown), hasWinners && this.celebrate(view, isStillShown)];
    // The title and the buttons stand by themselves, so failing to fetch the rest is no error.
    Promise.allSettled(parts);
  }

  /** @param {boolean} isShown */
  #reveal(isShown) {
    this.#root.toggleAttribute("hidden", !isShown);
    // To find this out with :has(), the browser would search the page at every change to it.
    document.body.classList.toggle("with-sheet", isShown);
  }

  /**
   * @param {View} view
   * @param {() => boolean} isStillShown
   */
  async #showScores(view, isStillShown) {
    const { scoresOf } = await import("./scores.js");
    if (isStillShown()) find(".sheet-scores").replaceChildren(scoresOf(view, this.cast));
  }

  /**
   * @param {View} view
   * @param {() => boolean} isStillShown
   */
  async celebrate(view, isStillShown) {
    const { podiumOf } = await import("./podium.js");
    if (isStillShown()) find(".sheet-podium").replaceChildren(podiumOf(view, this.cast));
  }
}

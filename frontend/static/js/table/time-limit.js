import { find, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

// The seconds left at which a screen reader is told. The move log tells it when time is up.
const MILESTONES = [600, 300, 60, 30];
const URGENT_SECONDS = 30;

/** Counts down a match's minutes, by the server's time. */
export class TimeLeft {
  #shown = find("#time-left");
  #timer = 0;
  /** @type {number | null} */
  #lastSeconds = null;

  /** @param {Update} update Just received, so that its `now` is still true. */
  set({ time_limit: limit, now, view }) {
    clearInterval(this.#timer);
    if (!limit) return this.#showStopped(view);
    const left = Date.parse(limit.ends_at) - Date.parse(limit.stopped_at ?? now);
    const endsAt = Date.now() + left;
    this.#count(left);
    if (!limit.stopped_at) this.#timer = setInterval(() => this.#count(endsAt - Date.now()), 250);
  }

  /** @param {View} view */
  #showStopped({ phase, last_turns }) {
    const isLastTurn = phase === "playing" && last_turns !== null;
    this.#show(isLastTurn ? gettext("Last turn") : "", isLastTurn);
  }

  /** @param {number} milliseconds */
  #count(milliseconds) {
    const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
    const time = [Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0")].join(":");
    // Translators: As in "4:30 left".
    this.#show(gettext("%(time)s left", { time }), seconds <= URGENT_SECONDS);
    const before = this.#lastSeconds ?? seconds;
    this.#lastSeconds = seconds;
    if (seconds && MILESTONES.some((mark) => seconds <= mark && mark < before)) {
      setText(find("#time-notice"), inWords(seconds));
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isUrgent
   */
  #show(text, isUrgent) {
    setText(this.#shown, text);
    this.#shown.hidden = !text;
    this.#shown.classList.toggle("urgent", isUrgent);
  }
}

/** @param {number} seconds */
function inWords(seconds) {
  return seconds < 50
    ? ngettext("%(count)s second left in the match.", "%(count)s seconds left in the match.", seconds)
    : ngettext("%(count)s minute left in the match.", "%(count)s minutes left in the match.", Math.round(seconds / 60));
}

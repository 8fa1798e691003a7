import { api } from "../lib/api.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { changeOf } from "../lib/me.js";
import { moveInWords } from "../table/advice.js";
import { advise } from "../table/toast.js";
import { Chart } from "./chart.js";
import { playOn } from "./playing-on.js";

// Over fewer rounds than this, accuracy says little.
const ROUNDS_FOR_ACCURACY = 3;

/** The coach's pane, for whichever seat the replay is seen from. */
export class Coach {
  /** @type {Chart | null} */
  #chart = null;
  /** @type {number | null} */
  #seat = null;
  // Counts the times of following a review, so that an older one knows to stop.
  #spell = 0;
  #player;
  #drawer;
  #route;
  #topic;

  /**
   * @param {import("./player.js").Player} player
   * @param {import("../table/drawer.js").Drawer} drawer
   * @param {string} matchId
   */
  constructor(player, drawer, matchId) {
    this.#drawer = drawer;
    this.#player = player;
    this.#route = `matches/${matchId}/review/`;
    this.#topic = `review.${matchId}`;
    document.querySelector("#ask-coach")?.addEventListener("click", () => this.ask());
    player.addEventListener("move", () => {
      const { seat } = player.reel.frames[0].view;
      if (seat === this.#seat) return this.#chart?.show({ first: 0, last: player.reel.last });
      this.#seat = seat;
      this.#follow("GET");
    });
  }

  ask() {
    return this.#follow("POST");
  }

  /** @param {string} method */
  async #follow(method) {
    const spell = ++this.#spell;
    for (let isFirst = true; spell === this.#spell; isFirst = false) {
      // Before asking, or the last change could fall in between.
      const change = isFirst ? null : changeOf(this.#topic);
      /** @type {ReviewStatus | Error} */
      const answer = await api(isFirst ? method : "GET", `${this.#route}?seat=${this.#seat}`).catch((error) => error);
      if (spell !== this.#spell) return;
      // A later request that fails says nothing about the review.
      if (isFirst || !(answer instanceof Error)) {
        this.#showStatus(answer);
        if (answer instanceof Error || !["waiting", "running"].includes(answer.status)) return;
      }
      await change;
    }
  }

  /** @param {ReviewStatus | Error} answer */
  #showStatus(answer) {
    const status = answer instanceof Error ? "failed" : answer.status;
    const notes = {
      not_requested: "",
      waiting: gettext("Waiting for the coach…"),
      running: gettext("Going through each decision…"),
      failed: answer instanceof Error ? answer.message : gettext("The review failed. You can ask again."),
      done: "",
    };
    setText(find("#coach-status"), notes[status]);
    find("#coach-offer").hidden = status !== "not_requested" && status !== "failed";
    find("#coach-progress").hidden = status !== "waiting" && status !== "running";
    find("#coach-report").hidden = status !== "done";
    this.#chart = null;
    if (answer instanceof Error) return;
    find("#coach-progress").setAttribute("value", String(answer.percent_done));
    if (answer.review) this.#showReport(answer.review, answer.explanations);
  }

  /**
   * @param {Review} review
   * @param {Record<string, string>} explanations
   */
  #showReport({ rounds, accuracy, chances, mistakes, luck }, explanations) {
    const { reel } = this.#player;
    const marked = new Set(mistakes.map((mistake) => reel.indexOf(mistake.seq)));
    this.#chart = new Chart(find("#chance-chart"), this.#player, {
      valuesAt: (index) => [100 * this.#chanceAt(index, chances)],
      markAt: (index) => (marked.has(index) ? "mistake" : null),
      top: 100,
    });
    this.#chart.show({ first: 0, last: reel.last });

    const signed = new Intl.NumberFormat(document.documentElement.lang, {
      signDisplay: "exceptZero",
      maximumFractionDigits: 1,
    });
    setText(find("#accuracy"), accuracy === null ? "–" : String(accuracy));
    setText(find("#deal-luck"), signed.format(luck.deals));
    setText(find("#draw-luck"), signed.format(luck.draws));
    find("#rough").hidden = rounds >= ROUNDS_FOR_ACCURACY;
    const chanceAfter = new Map(chances.map((chance) => [chance.seq, chance.match_chance]));
    find(".mistakes").replaceChildren(
      ...mistakes.map((one) => this.#line(one, chanceAfter.get(one.seq) ?? 0, explanations[one.reason])),
    );
  }

  /**
   * @param {number} index
   * @param {Review["chances"]} chances
   */
  #chanceAt(index, chances) {
    const { seq, view } = this.#player.reel.frames[index];
    if (view.phase === "finished") return Number(view.winners.some((seat) => seat === view.seat));
    const latest = chances.findLast((chance) => chance.seq <= seq);
    return latest?.match_chance ?? (view.rules.teams ? 2 : 1) / view.scores.length;
  }

  /**
   * @param {Review["mistakes"][number]} mistake
   * @param {number} chance of winning the match after it
   * @param {string} explanation
   */
  #line({ position_seq, round, played, better, cost }, chance, explanation) {
    const { reel } = this.#player;
    const percent = new Intl.NumberFormat(document.documentElement.lang, {
      style: "percent",
      // Enough for the two figures to differ.
      maximumFractionDigits: Math.max(0, Math.ceil(-Math.log10(100 * cost))),
    });
    const fall = gettext("Round %(round)s · chance to win down from %(before)s (better move) to %(after)s", {
      round,
      before: percent.format(Math.min(1, chance + cost)),
      after: percent.format(chance),
    });
    const chosen = gettext("Chosen: %(move)s", { move: moveInWords(played, reel.cast) });
    const advised = gettext("Better: %(move)s", { move: moveInWords(better, reel.cast) });
    const button = make(
      "button",
      { class: "mistake" },
      make("span", { class: "hint" }, fall),
      make("span", {}, chosen),
    );
    // Folded away, or trying again would be no test.
    const answer = make(
      "details",
      {},
      make("summary", {}, gettext("Show the better move")),
      make("strong", {}, advised),
      make("p", { class: "hint" }, explanation),
    );
    button.onclick = () => {
      this.#player.goTo(reel.indexOf(position_seq));
      if (!this.#drawer.coversTheFelt) return;
      this.#drawer.close();
      advise(answer.open ? [chosen, advised, explanation].join("\n") : chosen);
    };
    const retry = make("button", { class: "small retry" }, gettext("Try this position again"));
    retry.onclick = () => playOn(position_seq, reel.seat);
    return make("li", {}, button, retry, answer);
  }
}

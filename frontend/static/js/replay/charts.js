import { catalogue } from "../cards/catalogue.js";
import { find, make } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { Chart, MARKS, series, svg } from "./chart.js";
import { moveLine } from "./move-list.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * Draw hand sizes and scores, and list the key moments that they mark.
 * @param {Player} player
 */
export function connectCharts(player) {
  const viewAt = (/** @type {number} */ index) => player.reel.frames[index].view;
  const markAt = (/** @type {number} */ index) => player.reel.momentAt(index);
  const hands = new Chart(find("#hand-chart"), player, { valuesAt: (index) => handSizesIn(viewAt(index)), markAt });
  const scores = new Chart(find("#score-chart"), player, { valuesAt: (index) => viewAt(index).scores, markAt });
  // Within one round, every score is a flat line.
  find("#scores").hidden = player.reel.roundStarts.length < 2;
  /** @type {import("./reel.js").Reel | null} */
  let listed = null;
  player.addEventListener("move", () => {
    hands.show(player.reel.roundAround(player.index));
    scores.show({ first: 0, last: player.reel.last });
    // Each point of view tells the same moments in its own words.
    if (listed !== player.reel) listMoments(player);
    listed = player.reel;
  });

  const names = {
    challenge: pgettext("noun: a moment on the chart", "Challenge"),
    catch: pgettext("noun: a moment on the chart", "Catch"),
    penalty: gettext("Big penalty"),
    // Translators: The launcher fired many cards.
    shot: pgettext("noun: a moment on the chart", "Big shot"),
    flip: pgettext("noun: a moment on the chart", "Flip"),
    double: gettext("Double color match"),
    out: gettext("Out"),
  };
  const seats = player.reel.cast.table.seats.map(({ seat, name }) =>
    make(
      "li",
      {},
      svg("svg", { width: 24, height: 8, "aria-hidden": "true" }, series(seat, "M0 4h24")),
      make("bdi", {}, name),
    ),
  );
  const kinds = [...new Set(player.reel.frames.flatMap((_, index) => markAt(index) ?? []))];
  find(".legend").replaceChildren(...seats, ...kinds.map((kind) => make("li", {}, markOf(kind), names[kind])));
}

/**
 * A seat that is out for holding too many stays at that many, or its line would look like a win.
 * @param {View} view
 */
function handSizesIn({ hand_sizes, out }) {
  return hand_sizes.map((cards, seat) => (out.includes(seat) ? (catalogue().hand_limit ?? 0) : cards));
}

/** @param {import("./reel.js").Moment} moment */
function markOf(moment) {
  return make("span", { class: `mark ${moment}`, "aria-hidden": "true" }, MARKS[moment]);
}

/** @param {Player} player */
function listMoments(player) {
  const lines = player.reel.frames.flatMap((_, index) => {
    const moment = player.reel.momentAt(index);
    return moment ? moveLine(player, index, markOf(moment)) : [];
  });
  find(".moments").replaceChildren(...lines);
}

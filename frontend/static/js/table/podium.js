// The winners on their steps. Fetched only when a match is over.

import { avatarOf } from "../lib/avatars.js";
import { loadStyles, make } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { shownPlace } from "./teams.js";

await loadStyles(new URL("../../css/table/podium.css", import.meta.url));

/**
 * The table of scores says the same, so a screen reader is spared this.
 * @param {View} view
 * @param {import("./cast.js").Cast} cast
 */
export function podiumOf(view, cast) {
  const steps = [2, 1, 3].flatMap((place) => {
    const seats = [...view.places.keys()].filter((seat) => shownPlace(seat, view) === place);
    if (!seats.length) return [];
    const faces = seats.map((seat) => avatarOf(cast.table.seats[seat].face));
    return make(
      "div",
      { class: "podium-step", "data-place": String(place) },
      make("div", { class: "faces" }, ...faces),
      make("bdi", {}, listOf(seats.map((seat) => cast.name(seat)))),
      make("b", {}, String(place)),
    );
  });
  return make("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}

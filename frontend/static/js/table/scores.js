// The sheet's table: who leads, and what is left in each hand. Fetched when a round first ends.

import { cardElement } from "../cards/card.js";
import { faceOf } from "../cards/catalogue.js";
import { avatarOf } from "../lib/avatars.js";
import { loadStyles, make } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { afterFrame } from "./motion.js";
import { exitOf } from "./moves.js";
import { shownPlace, teamName } from "./teams.js";

/** @typedef {import("./cast.js").Cast} Cast */

await loadStyles(new URL("../../css/table/scores.css", import.meta.url));

/**
 * @param {View} view
 * @param {Cast} cast
 */
export function scoresOf(view, cast) {
  const sign = view.rules.scoring === "lowest_wins" ? 1 : -1;
  /** @param {number} seat */
  const rank = (seat) => view.places[seat] ?? sign * view.scores[seat];
  const seats = [...view.scores.keys()].sort((one, other) => rank(one) - rank(other));
  const figures = isForPoints(view) ? [gettext("Round"), gettext("Total")] : [gettext("Points in hand")];
  const headings = [gettext("Player"), gettext("Cards left"), ...figures].map((text) =>
    make("th", { scope: "col" }, make("span", { class: "visually-hidden" }, text)),
  );
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...seats.map((seat) => rowOf(seat, view, cast))),
  );
}

/** @param {View} view */
function isForPoints({ rules }) {
  return Boolean(rules.target || rules.rounds);
}

/**
 * @param {number} seat
 * @param {View} view
 * @param {Cast} cast
 */
function rowOf(seat, view, cast) {
  const { name, face } = cast.table.seats[seat];
  const place = shownPlace(seat, view);
  const medal = place ? make("span", { class: "place" }, String(place)) : "";
  const named = make("span", {}, make("bdi", {}, name), make("small", {}, teamName(seat, view)));
  const leftovers = make("div", { class: "leftovers" });
  layOut(leftoversOf(seat, view), leftovers);
  const row = make(
    "tr",
    { "data-seat": String(seat) },
    make("th", { scope: "row" }, make("div", {}, medal, avatarOf(face), named)),
    make("td", { class: "left" }, leftovers),
    ...(isForPoints(view) ? pointsOf(seat, view) : [make("td", { class: "held" }, pointsInHand(seat, view))]),
  );
  row.classList.toggle("mine", seat === view.seat);
  row.classList.toggle("winner", place ? place === 1 : seat === view.round_result?.winner);
  return row;
}

/**
 * A card to a frame, since a slow phone cannot draw whole hands in one.
 * @param {(Element | string)[]} leftovers
 * @param {Element} place
 */
async function layOut(leftovers, place) {
  for (const leftover of leftovers) {
    await afterFrame();
    place.append(leftover);
  }
}

/**
 * @param {number} seat
 * @param {View} view
 */
function leftoversOf(seat, view) {
  if (view.forfeits.includes(seat)) return [gettext("Forfeit")];
  if (exitOf(seat, view)?.place === null) return [gettext("Out")];
  if (view.round_result) return view.round_result.hands[seat].map((card) => cardElement(card));
  // A round that was cut short turned no hand over.
  return view.round ? [ngettext("%(count)s card", "%(count)s cards", view.hand_sizes[seat])] : [];
}

/**
 * @param {number} seat
 * @param {View} view
 */
function pointsOf(seat, { round_result, scores, rules }) {
  const gain = round_result?.points[seat];
  const total = make("td", { class: "total" }, String(scores[seat]));
  if (!rules.rounds) {
    const bar = total.appendChild(make("span", { class: "to-target" }));
    bar.style.setProperty("--share", String(Math.min(1, scores[seat] / rules.target)));
  }
  return [make("td", { class: "gain" }, gain ? `+${gain}` : ""), total];
}

/**
 * In a match of one round, these settle the places.
 * @param {number} seat
 * @param {View} view
 */
function pointsInHand(seat, { round_result: result, forfeits }) {
  if (!result?.hands[seat].length || forfeits.includes(seat)) return "";
  const points = result.hands[seat].reduce((sum, card) => sum + faceOf(card, result.side ?? "light").points, 0);
  return ngettext("%(count)s pt", "%(count)s pts", points);
}

import { api } from "../lib/api.js";
import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { changeOf } from "../lib/me.js";

/**
 * Show on the result what a ranked match did to the ratings, once a worker has applied it.
 * @param {string} matchId
 * @param {import("./cast.js").Cast} cast
 */
export async function showRatingChanges(matchId, cast) {
  const list = find("#ratings");
  list.hidden = false;
  list.replaceChildren(make("li", { class: "hint" }, gettext("Working out the ratings…")));
  const ratings = await settled(matchId);
  const changes = ratings.changes.map((change) => row(change, cast));
  const note = noteOn(ratings);
  list.replaceChildren(...changes, ...(note ? [make("li", { class: "hint" }, note)] : []));
}

/**
 * After a no-show the others are back in the queue, where they must be seen to keep their place.
 * @param {string} matchId
 */
export async function returnToQueue(matchId) {
  const { pool } = await settled(matchId);
  const ticket = await api("GET", `pools/${pool}/ticket/`).catch(() => null);
  if (ticket) location.assign(`/ranked/${pool}/`);
}

/**
 * @param {string} matchId
 * @returns {Promise<MatchRatings>}
 */
async function settled(matchId) {
  for (let isFirst = true; ; isFirst = false) {
    // Mostly the first answer will do. Later, a change must not fall between asking and listening.
    const change = isFirst ? null : changeOf(`ratings.${matchId}`);
    const ratings = await api("GET", `matches/${matchId}/ratings/`).catch(() => null);
    if (ratings && ratings.status !== "pending") return ratings;
    await change;
  }
}

/** @param {MatchRatings} ratings */
function noteOn({ status, against_bots, weight }) {
  if (status === "annulled" || status === "unrated") return gettext("No rating has changed.");
  if (weight < 1) return gettext("A repeated challenge counts for less.");
  return against_bots ? gettext("This is the separate rating against bots.") : "";
}

/**
 * @param {MatchRatings["changes"][number]} change
 * @param {import("./cast.js").Cast} cast
 */
function row({ seat, before, after, provisional }, cast) {
  const gain = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "always" }).format(after - before);
  const { username } = cast.table.seats[seat];
  /** @type {Record<string, string>} */
  const link = username ? { href: `/players/${encodeURIComponent(username)}/` } : {};
  const doubt = provisional ? [make("abbr", { title: gettext("Provisional") }, "?")] : [];
  return make(
    "li",
    { class: seat === cast.me ? "mine" : "" },
    make("a", link, seat === cast.me ? gettext("Your rating") : make("bdi", {}, cast.name(seat))),
    make("strong", {}, String(after), ...doubt),
    make("span", { class: after < before ? "down" : "up" }, gain),
  );
}

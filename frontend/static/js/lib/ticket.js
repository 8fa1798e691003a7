// Holding a place in a ranked queue. The page says that it is still awake, which is what keeps the ticket alive.

import { api } from "./api.js";
import { randomHex } from "./connection.js";
import { witness } from "./fair-deal.js";
import { gettext } from "./i18n.js";
import { on, tell } from "./me.js";

const KEEP_EVERY_MS = 3000;

let isLeaving = false;

/**
 * Keep a ticket, and go to its match as soon as there is one.
 * @param {string} pool
 * @param {(ticket: Ticket | null) => void} onNews Given null once there is no ticket any more.
 */
export function holdTicket(pool, onNews) {
  const keep = () => tell({ type: "keep_ticket", pool });
  const timer = setInterval(keep, KEEP_EVERY_MS);
  on("ready", keep);
  on("ticket", ({ ticket }) => {
    if (!ticket) clearInterval(timer);
    onNews(ticket);
    if (ticket?.match) goToMatch(ticket.match);
  });
  // There are two seconds in which to add this seat's randomness. Over days, the match could be another one.
  on("match_started", ({ match, pace, awaited }) => (awaited && pace === "live" ? goToMatch(match) : keep()));
}

/** @param {string} matchId */
export async function goToMatch(matchId) {
  if (isLeaving) return;
  isLeaving = true;
  document.title = gettext("● Match found · Wildcall");
  await addRandomness(matchId).catch(() => {});
  location.replace(`/m/${matchId}/`);
}

/** @param {string} matchId */
async function addRandomness(matchId) {
  const { view } = await api("GET", `matches/${matchId}/`);
  const entropy = witness(matchId, view);
  if (entropy) await api("POST", `matches/${matchId}/commands/`, { ...entropy, id: randomHex() });
}

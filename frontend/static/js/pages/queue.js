// Waiting for a ranked match. The page says that it is still awake, which is what keeps its ticket alive.

import { api } from "../lib/api.js";
import { randomHex } from "../lib/connection.js";
import { find, setText } from "../lib/dom.js";
import { witness } from "../lib/fair-deal.js";
import { gettext } from "../lib/i18n.js";
import { on, tell } from "../lib/me.js";

const KEEP_EVERY_MS = 3000;

/** @type {Ticket} */
let ticket = JSON.parse(find("#ticket").textContent ?? "");
const route = `pools/${ticket.pool.slug}/ticket/`;

/** @param {Error} error */
const explain = (error) => setText(find("#problem"), error.message);

find("#bots").onclick = () => api("POST", `${route}bots/`).catch(explain);
find("#leave").onclick = () => api("DELETE", route).then(() => location.replace("/ranked/"), explain);
find("#leave").removeAttribute("disabled");

let heardAt = performance.now();
let isLeaving = false;

const keep = () => tell({ type: "keep_ticket", pool: ticket.pool.slug });
const timers = [setInterval(keep, KEEP_EVERY_MS), setInterval(show, 1000)];
on("ready", keep);
on("trouble", ({ text }) => setText(find("#problem"), text));
on("ticket", (message) => (message.ticket ? take(message.ticket) : showLapsed()));
// There are two seconds in which to add this seat's randomness. Over days, the match could be another one.
on("match_started", ({ match, pace, awaited }) => (awaited && pace === "live" ? goTo(match) : keep()));
take(ticket);

/** @param {Ticket} latest */
function take(latest) {
  [ticket, heardAt] = [latest, performance.now()];
  show();
  if (ticket.match) goTo(ticket.match);
}

/** @param {string} matchId */
async function goTo(matchId) {
  if (isLeaving) return;
  isLeaving = true;
  document.title = gettext("● Match found · Wildcall");
  await addRandomness(matchId).catch(() => {});
  location.replace(`/m/${matchId}/`);
}

function show() {
  const since = (performance.now() - heardAt) / 1000;
  setText(find("#waited"), clockTime(ticket.waited_seconds + since));
  setText(find("#waiting"), String(ticket.pool.waiting));
  setText(find("#longest"), clockTime(ticket.pool.longest_wait_seconds + since));
  find("#offer").hidden = !ticket.bots_offered;
}

function showLapsed() {
  timers.forEach(clearInterval);
  find("#searching").hidden = true;
  find("#lapsed").hidden = false;
}

/** @param {string} matchId */
async function addRandomness(matchId) {
  const { view } = await api("GET", `matches/${matchId}/`);
  const entropy = witness(matchId, view);
  if (entropy) await api("POST", `matches/${matchId}/commands/`, { ...entropy, id: randomHex() });
}

/** @param {number} seconds */
function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

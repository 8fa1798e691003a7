// Waiting for a ranked match.

import { api } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { on } from "../lib/me.js";
import { goToMatch, holdTicket } from "../lib/ticket.js";

/** @type {Ticket} */
let ticket = JSON.parse(find("#ticket").textContent ?? "");
const route = `pools/${ticket.pool.slug}/ticket/`;

/** @param {Error} error */
const explain = (error) => setText(find("#problem"), error.message);

find("#bots").onclick = () => api("POST", `${route}bots/`).catch(explain);
find("#leave").onclick = () => api("DELETE", route).then(() => location.replace("/ranked/"), explain);
find("#leave").removeAttribute("disabled");

let heardAt = performance.now();

const timer = setInterval(show, 1000);
on("trouble", ({ text }) => setText(find("#problem"), text));
holdTicket(ticket.pool.slug, (latest) => (latest ? take(latest) : showLapsed()));
if (ticket.match) goToMatch(ticket.match);
show();

/** @param {Ticket} latest */
function take(latest) {
  [ticket, heardAt] = [latest, performance.now()];
  show();
}

function show() {
  const since = (performance.now() - heardAt) / 1000;
  setText(find("#waited"), clockTime(ticket.waited_seconds + since));
  setText(find("#waiting"), String(ticket.pool.waiting));
  setText(find("#longest"), clockTime(ticket.pool.longest_wait_seconds + since));
  find("#offer").hidden = !ticket.bots_offered;
}

function showLapsed() {
  clearInterval(timer);
  find("#searching").hidden = true;
  find("#lapsed").hidden = false;
}

/** @param {number} seconds */
function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

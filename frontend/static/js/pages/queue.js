// Waiting for a ranked match. Asking for the ticket is also what keeps it alive.

import { api } from "../lib/api.js";
import { randomHex } from "../lib/connection.js";
import { find, setText, sleep } from "../lib/dom.js";
import { witness } from "../lib/fair-deal.js";
import { gettext } from "../lib/i18n.js";

// Often enough to add this seat's randomness in the two seconds before the deal.
const ASK_EVERY_MS = 700;

/** @type {Ticket} */
let ticket = JSON.parse(find("#ticket").textContent ?? "");
const route = `pools/${ticket.pool.slug}/ticket/`;

/** @param {Error} error */
const explain = (error) => setText(find("#problem"), error.message);

find("#bots").onclick = () => api("POST", `${route}bots/`).catch(explain);
find("#leave").onclick = () => api("DELETE", route).then(() => location.replace("/ranked/"), explain);
find("#leave").removeAttribute("disabled");

wait();

async function wait() {
  while (!ticket.match) {
    show();
    await sleep(ASK_EVERY_MS);
    try {
      ticket = await api("GET", route);
      setText(find("#problem"), "");
    } catch (error) {
      const problem = /** @type {Error} */ (error);
      if (problem.cause !== 404) explain(problem);
      else return showLapsed();
    }
  }
  document.title = gettext("● Match found · Wildcall");
  await addRandomness(ticket.match).catch(() => {});
  location.replace(`/m/${ticket.match}/`);
}

function show() {
  setText(find("#waited"), clockTime(ticket.waited_seconds));
  setText(find("#waiting"), String(ticket.pool.waiting));
  setText(find("#longest"), clockTime(ticket.pool.longest_wait_seconds));
  find("#offer").hidden = !ticket.bots_offered;
}

function showLapsed() {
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

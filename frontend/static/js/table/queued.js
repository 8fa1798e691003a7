// The strip above a practice table, for someone who is waiting for a ranked match.

import { api } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { holdTicket } from "../lib/ticket.js";

const strip = find("#queued");
const status = find("p", strip);
const button = find("button", strip);
const pool = strip.dataset.pool ?? "";
let isQueued = true;

holdTicket(pool, (ticket) => {
  if (ticket?.match) setText(status, gettext("Your ranked match is starting…"));
  if (!ticket) showUnqueued();
});

button.removeAttribute("disabled");
button.addEventListener("click", () => {
  if (!isQueued) return strip.remove();
  api("DELETE", `pools/${pool}/ticket/`).then(showUnqueued, (error) => setText(status, error.message));
});

function showUnqueued() {
  isQueued = false;
  setText(status, gettext("You are no longer in the queue."));
  setText(button, gettext("Got it"));
}

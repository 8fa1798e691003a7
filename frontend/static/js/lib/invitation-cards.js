// Invitations, floating over whatever page is open. The server words them.

import { api } from "./api.js";
import { find, setText, sleep } from "./dom.js";

const AT_ONCE = 2;
const RETRY_MS = 3000;
const PUT_OFF = "invitations-put-off";

const tray = find("#invitations");
/** @type {Set<string>} */
let open = new Set();
/** @type {Map<string, Element | null>} Null while it is being fetched. */
const cards = new Map();

/** @param {Set<string>} matchIds Oldest first. */
export function showInvitations(matchIds) {
  open = matchIds;
  const hidden = putOff();
  // Its own page has the same buttons.
  const wanted = [...open].filter((id) => !hidden.includes(id) && !location.pathname.includes(id)).slice(-AT_ONCE);
  for (const [id, card] of cards) {
    if (wanted.includes(id)) continue;
    card?.remove();
    cards.delete(id);
  }
  for (const id of wanted) if (!cards.has(id)) fetchCard(id);
}

/** @param {string} id */
async function fetchCard(id) {
  cards.set(id, null);
  const answer = await fetch(`/m/${id}/invitation/`).catch(() => null);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  if (cards.get(id) !== null || answer?.status === 404) return;
  if (!html) {
    await sleep(RETRY_MS);
    if (cards.get(id) === null) fetchCard(id);
    return;
  }
  const card = find(".invitation-card", document.createRange().createContextualFragment(html));
  // Its style sheet comes with it.
  find("link", card).onload = () => card.removeAttribute("hidden");
  find("[name=later]", card).onclick = () => {
    sessionStorage.setItem(PUT_OFF, [...putOff().filter((other) => open.has(other)), id].join());
    showInvitations(open);
  };
  find("[name=decline]", card).onclick = () =>
    api("POST", `matches/${id}/leave/`).catch((error) => setText(find(".field-error", card), error.message));
  cards.set(id, card);
  tray.prepend(card);
}

function putOff() {
  return sessionStorage.getItem(PUT_OFF)?.split(",") ?? [];
}

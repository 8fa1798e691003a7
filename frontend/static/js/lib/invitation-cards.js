// Invitations, floating over whatever page is open. The server words them.

import { api } from "./api.js";
import { find, loadStyles, setText, sleep } from "./dom.js";

await loadStyles(new URL("../../css/invitation-card.css", import.meta.url));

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
  const isAwaited = () => cards.get(id) === null;
  while (isAwaited()) {
    const answer = await fetch(`/m/${id}/invitation/`).catch(() => null);
    // It has closed, or they have logged out.
    if (answer?.status === 404 || answer?.redirected) return;
    const html = answer?.ok && (await answer.text().catch(() => ""));
    if (!html) await sleep(RETRY_MS);
    else if (isAwaited()) showCard(id, html);
  }
}

/**
 * @param {string} id
 * @param {string} html
 */
function showCard(id, html) {
  const card = find(".invitation-card", document.createRange().createContextualFragment(html));
  find("[name=later]", card).onclick = () => {
    sessionStorage.setItem(PUT_OFF, [...putOff().filter((other) => open.has(other)), id].join());
    showInvitations(open);
  };
  find("[name=decline]", card).onclick = () =>
    api("POST", `matches/${id}/leave/`).catch((error) => setText(find(".field-error", card), error.message));
  cards.set(id, card);
  // A match's result has a button for its rematch.
  card.hidden = card.dataset.offeredAt === location.pathname;
  tray.prepend(card);
}

function putOff() {
  return sessionStorage.getItem(PUT_OFF)?.split(",") ?? [];
}

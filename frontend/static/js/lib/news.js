// What a host, a moderator, a clock or the queue did to this person. Each piece stays until it is dismissed.

import { csrfToken } from "./api.js";
import { find, make } from "./dom.js";
import { gettext } from "./i18n.js";

/** @typedef {{id: number, headline: string, detail: string, page: string}} News */

/**
 * An answer that was already on its way must not bring these back.
 * @type {Set<number>}
 */
const dismissed = new Set();
let shown = "[]";

/**
 * @param {News[]} news
 * @param {() => void} askAgain
 */
export function showNews(news, askAgain) {
  const unread = news.filter(({ id }) => !dismissed.has(id));
  if (shown === JSON.stringify(unread)) return;
  shown = JSON.stringify(unread);
  find("#news").replaceChildren(...unread.map((piece) => banner(piece, askAgain)));
}

/** @param {string} matchId */
export async function showNewsAtTable(matchId) {
  const answer = await askAboutMe(`/m/${matchId}/news/`);
  if (answer) showNews(answer.news, () => showNewsAtTable(matchId));
}

/**
 * Null if there is no answer. Only someone who has been banned is refused, and any page then says so.
 * @param {string} path
 */
export async function askAboutMe(path) {
  const answer = await fetch(path).catch(() => null);
  if (answer?.status === 403) location.reload();
  return answer?.ok ? answer.json().catch(() => null) : null;
}

/**
 * @param {News} news
 * @param {() => void} askAgain
 */
function banner({ id, headline, detail, page }, askAgain) {
  const isElsewhere = page && page !== location.pathname;
  const title = isElsewhere ? make("a", { href: page }, headline) : make("strong", {}, headline);
  const button = make("button", { class: "small" }, gettext("Got it"));
  const piece = make("div", {}, make("p", { class: "grow" }, title, make("span", {}, detail)), button);
  const dismiss = () => {
    dismissed.add(id);
    const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() }, keepalive: true };
    fetch(`/notifications/${id}/read/`, request).then(askAgain, () => {});
  };
  if (isElsewhere) title.onclick = dismiss;
  button.onclick = () => {
    piece.remove();
    dismiss();
  };
  return piece;
}

// What a host, a moderator, a clock or the queue did to this person. Each piece stays until it is dismissed.

import { csrfToken } from "./api.js";
import { find, make } from "./dom.js";
import { gettext } from "./i18n.js";
import { on } from "./me.js";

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

/**
 * Show the news that `path` gives, whenever there is any.
 * @param {string} path
 */
export function followNews(path) {
  on("notices", ({ changes }) => (changes ? fetchNews(path) : showNews([], () => {})));
}

/** @param {string} matchId */
export function showNewsAtTable(matchId) {
  return fetchNews(`/m/${matchId}/news/`);
}

/** @param {string} path */
async function fetchNews(path) {
  const answer = await fetch(path).catch(() => null);
  // Only someone who has been banned is refused, and any page then says so.
  if (answer?.status === 403) location.reload();
  const body = answer?.ok && (await answer.json().catch(() => null));
  if (body) showNews(body.news, () => fetchNews(path));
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

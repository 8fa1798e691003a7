// A tournament's page and its big screen. Their parts are drawn again when the tournament changes.

import { copyOnClick } from "../lib/clipboard.js";
import "../lib/countdown.js";
import { find, sleep } from "../lib/dom.js";
import { follow } from "../lib/me.js";
import "../lib/time.js";
import { rain } from "../table/confetti.js";

const RETRY_MS = 3000;

const { topic = "", shape } = find("#pulse").dataset;
const address = new URL(location.href);
address.searchParams.set("parts", "");
/**
 * What each part was when it came, since its elements then change by themselves.
 * @type {Map<string, string>}
 */
const drawn = new Map();
let isStale = false;
let isFollowing = false;

follow(topic, keepUp);
document.addEventListener("visibilitychange", () => isStale && keepUp());
markOwn();

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
copyOnClick(document.querySelector("#copy-link"), document.querySelector("#invitation-link"));

/** The larger the crowd, the longer each of them waits, and no two for the same time. */
async function keepUp() {
  isStale = true;
  if (isFollowing) return;
  isFollowing = true;
  while (isStale && !document.hidden) {
    const seconds = Number(find("#pulse").dataset.seconds);
    await sleep(Math.random() * 2000 * Math.max(0, seconds - 1));
    isStale = false;
    if (await refresh()) continue;
    isStale = true;
    await sleep(RETRY_MS);
  }
  isFollowing = false;
}

/** @returns {Promise<boolean>} Whether the server answered. */
async function refresh() {
  const response = await fetch(address).catch(() => null);
  // The page itself says why: a ban, or a club that is now closed to them.
  if (response?.status === 403 || response?.status === 404) location.reload();
  const html = response?.ok && (await response.text().catch(() => ""));
  if (!html) return false;
  draw(new DOMParser().parseFromString(html, "text/html"));
  return true;
}

/** @param {Document} fresh */
function draw(fresh) {
  // Loading the page again would lose a newcomer's typing, or cut off a player's way to their table.
  const mustStay = document.activeElement?.closest("#joining") || fresh.querySelector("#my-table");
  if (find("#pulse", fresh).dataset.shape !== shape && !mustStay)
    return location.replace(location.pathname + location.search);
  const isDecidedNow = find("#podium").hidden && !find("#podium", fresh).hidden;
  const focused = document.activeElement?.id;
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const shown = document.getElementById(part.id);
    // Swapping in the same content would disturb a click or a screen reader.
    if (!shown || (drawn.get(part.id) ?? shown.outerHTML) === part.outerHTML) continue;
    drawn.set(part.id, part.outerHTML);
    shown.replaceWith(part);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (isDecidedNow && !matchMedia("(prefers-reduced-motion: reduce)").matches) rain();
  markOwn();
}

/** Here and not on the server, which draws the standings once for everybody. */
function markOwn() {
  const { own } = find("#pulse").dataset;
  for (const row of document.querySelectorAll(`[data-entrant="${own}"]`)) row.setAttribute("aria-current", "true");
}

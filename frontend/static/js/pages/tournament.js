// A tournament's page and its big screen. Their parts are drawn again when the tournament changes.

import { copyOnClick } from "../lib/clipboard.js";
import "../lib/countdown.js";
import { find, sleep } from "../lib/dom.js";
import { follow } from "../lib/me.js";
import "../lib/time.js";
import { rain } from "../table/confetti.js";
import { stayAwake } from "../table/device.js";

const RETRY_MS = 3000;
const PAGE_MS = 8000;
// So that the pages of a crowd, which all hear of a change at once, do not all ask at once.
const OWN_BEAT_MS = Math.random() * 60_000;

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
let turns = 0;

follow(topic, keepUp);
document.addEventListener("visibilitychange", () => isStale && keepUp());
setInterval(turnPage, PAGE_MS);
attendToOwn();

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
copyOnClick(document.querySelector("#copy-link"), document.querySelector("#invitation-link"));

/** Nobody can scroll a big screen. */
function turnPage() {
  if (!document.querySelector("[data-part]:not([hidden]) .page-number")) return;
  address.searchParams.set("turns", String(++turns));
  keepUp();
}

/** The more people are looking, the less often each of them asks. */
async function keepUp() {
  isStale = true;
  if (isFollowing) return;
  isFollowing = true;
  while (isStale && !document.hidden) {
    const period = 1000 * Number(find("#pulse").dataset.seconds);
    if (period) await sleep(period - ((performance.now() + OWN_BEAT_MS) % period));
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
  attendToOwn();
}

function attendToOwn() {
  const { own, awaitsTable } = find("#pulse").dataset;
  // A phone that has locked itself cannot be taken to its table.
  if (own) stayAwake(awaitsTable !== undefined);
  // Here and not on the server, which draws the standings once for everybody.
  for (const row of document.querySelectorAll(`[data-entrant="${own}"]`)) row.setAttribute("aria-current", "true");
}

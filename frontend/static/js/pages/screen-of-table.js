// A big screen that follows a group. Its address always gives the match that they have got to.

import { Connection } from "../lib/connection.js";
import { find, setText, sleep } from "../lib/dom.js";

// However soon a rematch is offered, the winner has their moment.
const PODIUM_MS = 8000;
const RETRY_MS = 3000;
const EVENTS_RECALLED = 100;

const data = dataIn(document);
const { match } = data;
const play = match.seq ? await (await import("../screen/play.js")).stage(data, showTrouble) : null;
let endedAt = -PODIUM_MS;
let { status } = match;
// Counts the looks, so that a slow answer does not replace a newer one.
let looks = 0;

new Connection(match.id, Math.max(0, match.seq - EVENTS_RECALLED), { onMessage, onStatus }, data.pass);

/** @param {string} trouble */
function onStatus(trouble) {
  showTrouble(trouble);
  // The address may have expired.
  if (trouble) lookAgain();
}

/** @param {ServerMessage} message */
function onMessage(message) {
  play?.hear(message);
  if (message.type === "table") lookAgain();
  if (message.type !== "update") return;
  const isAnnulled = message.events.at(-1)?.type === "result_annulled";
  if (message.status === status && !isAnnulled) return;
  if (status === "playing") endedAt = performance.now();
  status = message.status;
  lookAgain();
}

async function lookAgain() {
  const look = ++looks;
  const answer = await fetch(location.pathname).catch(() => null);
  const html = answer?.ok ? await answer.text().catch(() => null) : null;
  if (look !== looks) return;
  // The table has closed or the address has expired, and the page says which.
  if (answer?.status === 404) return location.reload();
  if (html === null) return void setTimeout(lookAgain, RETRY_MS);

  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = dataIn(page);
  if (fresh.match.id === match.id && Boolean(fresh.match.seq) === Boolean(match.seq)) {
    for (const part of document.querySelectorAll("[data-refreshes]")) part.replaceWith(find(`#${part.id}`, page));
    return play?.recast(fresh);
  }
  if (!fresh.match.seq) await sleep(endedAt + PODIUM_MS - performance.now());
  location.reload();
}

/** @param {string} trouble */
function showTrouble(trouble) {
  setText(find("#connection"), trouble);
  find("#connection").hidden = !trouble;
}

/**
 * @param {Document} page
 * @returns {ScreenPageData}
 */
function dataIn(page) {
  return JSON.parse(find("#screen-data", page).textContent ?? "");
}

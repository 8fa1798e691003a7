import { askAboutMe } from "./news.js";

const ASK_EVERY_MS = 4000;

/** @typedef {{waiting: string[], unread: number, seated_at: string | null, news: import("./news.js").News[]}} Counts */

/**
 * Keep up with which matches wait on this person, for as long as the page is in view.
 * @param {(counts: Counts) => void} onCounts
 */
export function watchCounts(onCounts) {
  async function ask() {
    if (document.hidden) return;
    const counts = await askAboutMe("/matches/counts/");
    if (counts) onCounts(counts);
  }
  setInterval(ask, ASK_EVERY_MS);
  document.addEventListener("visibilitychange", ask);
  return ask;
}

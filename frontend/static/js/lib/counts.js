const ASK_EVERY_MS = 4000;

/**
 * Keep up with which matches wait on this person, for as long as the page is in view.
 * @param {(counts: {waiting: string[], unread: number, seated_at: string | null}) => void} onCounts
 */
export function watchCounts(onCounts) {
  async function ask() {
    if (document.hidden) return;
    const answer = await fetch("/matches/counts/").catch(() => null);
    if (answer?.ok) onCounts(await answer.json());
  }
  setInterval(ask, ASK_EVERY_MS);
  document.addEventListener("visibilitychange", ask);
  return ask;
}

// What every page with the site's header does.

import { api } from "../lib/api.js";
import { watchWaiting } from "../lib/counts.js";
import { find, setText } from "../lib/dom.js";
import { on, reconnect } from "../lib/me.js";
import { followNews, showNews } from "../lib/news.js";
import { BROWSER_ZONE, PLAYER_ZONE } from "../lib/time.js";

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld from plain-HTTP sites.
if (!PLAYER_ZONE) document.cookie = `time_zone=${BROWSER_ZONE}; path=/; samesite=lax`;

const who = document.querySelector("#who");
if (who instanceof HTMLElement) {
  watchWaiting(({ size }) => {
    setText(find("#waiting-count"), String(size || ""));
    navigator.setAppBadge?.(size).catch(() => {});
  });
  on("notices", ({ unread }) => setText(find("#unread-count"), String(unread || "")));
  countFriendRequests();
  on("match_started", goIfAwaited);
  showNews(JSON.parse(find("#news-data").textContent ?? ""), () => {});
  followNews("/matches/counts/");
  if (!PLAYER_ZONE) api("PATCH", "me/settings/", { time_zone: BROWSER_ZONE }).catch(() => {});
}

/**
 * A live match does not wait for someone who has wandered off from its queue or its lobby.
 * @param {{match: string, pace: Pace, awaited: boolean}} started
 */
function goIfAwaited({ match, pace, awaited }) {
  const isMine = awaited || sessionStorage.getItem("hosting") === match;
  // Those pages go by themselves, once they have added this seat's randomness.
  if (!isMine || pace !== "live" || document.querySelector(`#ticket, #seats[data-match="${match}"]`)) return;
  // A table opened out of sight would count as seen. By the time that this tab shows, another may have gone.
  if (document.hidden) return document.addEventListener("visibilitychange", reconnect, { once: true });
  sessionStorage.removeItem("hosting");
  location.assign(`/m/${match}/`);
}

function countFriendRequests() {
  const asking = new Set();
  const show = () => setText(find("#request-count"), String(asking.size || ""));
  on("opened", () => asking.clear());
  on("ready", show);
  on("friend", ({ username, status }) => {
    status === "asking" ? asking.add(username) : asking.delete(username);
    show();
  });
}

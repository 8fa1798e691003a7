// What every page with the site's header does.

import { api } from "../lib/api.js";
import { watchCounts } from "../lib/counts.js";
import { find, setText } from "../lib/dom.js";
import { showNews } from "../lib/news.js";
import { BROWSER_ZONE, PLAYER_ZONE } from "../lib/time.js";

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld from plain-HTTP sites.
if (!PLAYER_ZONE) document.cookie = `time_zone=${BROWSER_ZONE}; path=/; samesite=lax`;

const who = document.querySelector("#who");
if (who instanceof HTMLElement) {
  const ask = watchCounts(({ waiting, unread, seated_at, news }) => {
    // A ticket outlives its page by some seconds, and a live match does not wait.
    if (seated_at && !document.querySelector("#ticket")) return location.assign(`/m/${seated_at}/`);
    setText(find("#waiting-count"), String(waiting.length || ""));
    setText(find("#unread-count"), String(unread || ""));
    navigator.setAppBadge?.(waiting.length).catch(() => {});
    showNews(news, ask);
  });
  showNews(JSON.parse(find("#news-data").textContent ?? ""), ask);
  if (!PLAYER_ZONE) api("PATCH", "me/settings/", { time_zone: BROWSER_ZONE }).catch(() => {});
}

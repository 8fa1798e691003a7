// What every page with the site's header does.

import { api } from "../lib/api.js";
import { watchCounts } from "../lib/counts.js";
import { find, setText } from "../lib/dom.js";
import { BROWSER_ZONE, PLAYER_ZONE } from "../lib/time.js";

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld from plain-HTTP sites.
if (!PLAYER_ZONE) document.cookie = `time_zone=${BROWSER_ZONE}; path=/; samesite=lax`;

const who = document.querySelector("#who");
if (who instanceof HTMLElement) {
  watchCounts(({ waiting, unread, seated_at }) => {
    // A ticket outlives its page by some seconds, and a live match does not wait.
    if (seated_at && !document.querySelector("#ticket")) return location.assign(`/m/${seated_at}/`);
    setText(find("#waiting-count"), String(waiting.length || ""));
    setText(find("#unread-count"), String(unread || ""));
    navigator.setAppBadge?.(waiting.length).catch(() => {});
  });
  if (!PLAYER_ZONE) api("PATCH", "me/settings/", { time_zone: BROWSER_ZONE }).catch(() => {});
}

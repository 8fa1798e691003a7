// What every page with the site's header does.

import { api } from "../lib/api.js";
import { watchCounts } from "../lib/counts.js";
import { find, setText } from "../lib/dom.js";
import "../lib/time.js";

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

const who = document.querySelector("#who");
if (who instanceof HTMLElement) {
  watchCounts(({ waiting, unread, seated_at }) => {
    // A ticket outlives its page by some seconds, and a live match does not wait.
    if (seated_at && !document.querySelector("#ticket")) return location.assign(`/m/${seated_at}/`);
    setText(find("#waiting-count"), String(waiting.length || ""));
    setText(find("#unread-count"), String(unread || ""));
    navigator.setAppBadge?.(waiting.length).catch(() => {});
  });
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (!who.dataset.timeZone) api("PATCH", "me/settings/", { time_zone: timeZone }).catch(() => {});
}

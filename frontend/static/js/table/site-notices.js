// The site's announcement and messages, above a table that has little room to spare for them.

import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

for (const notice of find(".site-notices").querySelectorAll("div")) {
  const text = find("p", notice).textContent;
  const isAnnouncement = notice.id === "announcement";
  if (isAnnouncement) notice.hidden = recall("closed-announcement", "") === text;
  find("button", notice).addEventListener("click", () => {
    notice.hidden = true;
    if (isAnnouncement) remember("closed-announcement", text);
  });
}

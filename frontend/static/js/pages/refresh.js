// A list refreshes itself when the topic in its `data-follows` changes, and the page is in view.

import { follow } from "../lib/me.js";

const RETRY_MS = 5000;

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

for (const list of document.querySelectorAll("[data-follows]")) {
  const refresh = () => {
    if (document.hidden) document.addEventListener("visibilitychange", refresh, { once: true });
    else list.dispatchEvent(new Event("changed-elsewhere"));
  };
  follow(list.getAttribute("data-follows") ?? "", refresh);
  // As from a site that is too busy. No other news of this change will come.
  for (const failure of ["htmx:responseError", "htmx:sendError"]) {
    list.addEventListener(failure, (event) => {
      const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
      if (event.target === list && (!status || status >= 429)) setTimeout(refresh, RETRY_MS);
    });
  }
}

// Swapping in the same content would disturb a click, a menu or a screen reader.
document.addEventListener("htmx:beforeSwap", (event) => {
  const swap = /** @type {CustomEvent} */ (event).detail;
  if (!swap.shouldSwap || !swap.target.hasAttribute("data-refreshes")) return;
  const question = swap.target.querySelector(":popover-open");
  if (question) {
    swap.shouldSwap = false;
    const askAgain = () => swap.target.dispatchEvent(new Event("changed-elsewhere"));
    return question.addEventListener("toggle", askAgain, { once: true });
  }
  const content = swap.serverResponse.replaceAll(/"csrfmiddlewaretoken" value="\w+"/g, "");
  swap.shouldSwap = shown.get(swap.target) !== content;
  shown.set(swap.target, content);
});

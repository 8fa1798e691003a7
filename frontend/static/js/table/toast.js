// One line for the player, over the felt and any pane. A tap sends it away.

import { find, flash } from "../lib/dom.js";

const toast = find("#toast");
toast.addEventListener("click", hush);

/**
 * Say something for as long as it takes to read.
 * @param {string} text
 */
export function explain(text) {
  toast.textContent = text;
  toast.classList.remove("advice");
  flash(toast, Math.max(3500, 70 * text.length));
}

/**
 * Say something that holds until the position changes.
 * @param {string} text
 */
export function advise(text) {
  toast.textContent = text;
  toast.classList.add("advice");
  flash(toast, Infinity);
}

export function withdrawAdvice() {
  if (toast.classList.contains("advice")) hush();
}

export function hush() {
  toast.hidden = true;
}

// Parts of the page that the server draws when they are wanted.

import { copyOnClick } from "../lib/clipboard.js";
import { make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @param {HTMLElement} holder It is filled from the address in its `data-source`. */
export async function fill(holder) {
  const html = await fetch(holder.dataset.source ?? "")
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null) {
    const retry = make("button", { class: "small", type: "button" }, gettext("Try again"));
    retry.onclick = () => fill(holder);
    return holder.replaceChildren(make("p", { role: "alert" }, gettext("This could not be loaded.")), retry);
  }
  // The site's own template, which has escaped every name.
  holder.innerHTML = html.trim();
  copyOnClick(holder.querySelector("#copy-link"), holder.querySelector("#invitation-link"));
}

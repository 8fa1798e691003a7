// On the result of a match: adding the people at its table as friends.

import { api } from "../lib/api.js";
import { find, make } from "../lib/dom.js";
import { on } from "../lib/me.js";

const root = find("#befriend");
// One at a time, so that an older answer never replaces a newer one.
let showing = Promise.resolve();

addEventListener("sheet-shown", show);
on("friend", show);
on("ready", show);

root.onclick = async ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  await api("PUT", `me/friends/${encodeURIComponent(button.value)}/`).then(show, (error) =>
    button.replaceWith(make("p", { class: "field-error" }, error.message)),
  );
};

function show() {
  showing = showing.then(fetchPeople).catch(reportError);
}

async function fetchPeople() {
  if (!document.querySelector(".table[data-phase=finished]")) return;
  const answer = await fetch(`/m/${root.dataset.match}/people/`).catch(() => null);
  if (!answer?.ok || answer.redirected) return;
  // The server has escaped the names.
  root.innerHTML = await answer.text();
  root.hidden = !root.childElementCount;
}

import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const seats = find("#seats");
const { standing } = find("[data-standing]", seats).dataset;

if (seats.dataset.match) {
  new Connection(seats.dataset.match, 0, {
    onStatus: (connected) => find("#connection").toggleAttribute("hidden", connected),
    onMessage(message) {
      if (message.type === "update" && message.status !== "waiting") location.reload();
      if (message.type === "table" || message.type === "presence") seats.dispatchEvent(new Event("changed-elsewhere"));
    },
  });
}

// The page around the seats is drawn for one host, and for a viewer who is seated or is not.
seats.addEventListener("htmx:afterSwap", () => {
  if (find("[data-standing]", seats).dataset.standing !== standing) location.reload();
});

const invite = document.querySelector("#invite");
if (invite instanceof HTMLFormElement) {
  invite.addEventListener("htmx:afterRequest", () => find("#problem").textContent || invite.reset());
}

document.querySelector("#copy-link")?.addEventListener("click", async () => {
  /** @type {HTMLInputElement} */
  const link = find("#invitation-link");
  link.select();
  // There is no clipboard API on a plain-HTTP home network.
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) find("#copy-link").textContent = gettext("Copied");
});

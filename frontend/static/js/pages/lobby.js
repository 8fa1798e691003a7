import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const seats = find("#seats");

if (seats.dataset.match) {
  new Connection(seats.dataset.match, 0, {
    onStatus: (connected) => find("#connection").toggleAttribute("hidden", connected),
    onMessage(message) {
      if (message.type === "update" && message.status !== "waiting") location.reload();
      if (message.type === "table" || message.type === "presence") seats.dispatchEvent(new Event("changed-elsewhere"));
    },
  });
}

seats.addEventListener("htmx:afterSwap", (event) => {
  const { parameters } = /** @type {CustomEvent} */ (event).detail.requestConfig;
  const name = seats.querySelector("#invite-name");
  if (name instanceof HTMLInputElement && parameters.action === "invite" && !seats.querySelector(".error")) {
    name.value = "";
  }
});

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

import { reviseWords } from "../cards/custom.js";
import { copyOnClick } from "../lib/clipboard.js";
import { Connection } from "../lib/connection.js";
import { find, setText } from "../lib/dom.js";
import { witness } from "../lib/fair-deal.js";

const seats = find("#seats");
const { standing } = find("[data-standing]", seats).dataset;

const matchId = seats.dataset.match;
let hasStarted = false;

if (matchId) {
  const connection = new Connection(matchId, 0, {
    onStatus: (trouble) => setText(find("#connection"), trouble),
    onMessage(message) {
      if (message.type === "update" && message.status !== "waiting") {
        hasStarted = true;
        sessionStorage.removeItem("hosting");
        // Sent from here, because a slow phone would not load the table before the deal.
        const entropy = witness(matchId, message.view);
        if (entropy) connection.send(entropy, message.seq);
        else location.reload();
      }
      if (message.type === "table") reviseWords(message.table);
      if (message.type === "refused" && hasStarted) location.reload();
      if (!hasStarted && (message.type === "table" || message.type === "presence"))
        seats.dispatchEvent(new Event("changed-elsewhere"));
    },
  });
}

// The page around the seats is drawn for one host, and for a viewer who is seated or is not.
seats.addEventListener("htmx:afterSwap", () => {
  if (find("[data-standing]", seats).dataset.standing !== standing) location.reload();
});

const invite = document.querySelector("#invite");
if (invite instanceof HTMLFormElement) {
  // So that a host who looks around the site meanwhile is brought back for the start.
  sessionStorage.setItem("hosting", matchId ?? "");
  invite.addEventListener("htmx:afterRequest", () => find("#problem").textContent || invite.reset());
}

copyOnClick(document.querySelector("#copy-link"), document.querySelector("#invitation-link"));

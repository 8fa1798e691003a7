// A host who is choosing rules has not left the table, so this page stays connected to it.

import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";

const matchId = find("[data-match]").dataset.match ?? "";

new Connection(matchId, 0, {
  onStatus() {},
  onMessage(message) {
    if (message.type === "update" && message.status !== "waiting") location.replace(`/m/${matchId}/`);
  },
});

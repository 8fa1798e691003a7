// On every page of someone who is logged in. What shows an invitation is fetched with the first one.

import { on } from "../lib/me.js";

/** @type {Set<string>} */
const open = new Set();
let hasHadAny = false;

on("opened", () => open.clear());
on("ready", show);
on("invitation", ({ match }) => {
  open.add(match);
  hasHadAny = true;
  show();
});
on("invitation_closed", ({ match }) => {
  open.delete(match);
  show();
});

async function show() {
  if (hasHadAny) (await import("../lib/invitation-cards.js")).showInvitations(open);
}

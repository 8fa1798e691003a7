// A private match's link for friends: making it, copying it and withdrawing it.

import { api } from "../lib/api.js";
import { copyOnClick } from "../lib/clipboard.js";
import { find } from "../lib/dom.js";
import { explain } from "../table/toast.js";

/** @param {string} matchId */
export function offerSharing(matchId) {
  /** @type {HTMLInputElement} */
  const field = find("#shared-link");

  /** @param {string} method */
  async function ask(method) {
    try {
      const { url } = await api(method, `matches/${matchId}/share/`);
      field.value = url ?? "";
      find("#shared").hidden = !url;
      find("#share").hidden = Boolean(url);
      if (method !== "GET") find(url ? "#copy-shared-link" : "#share").focus();
    } catch (error) {
      explain(/** @type {Error} */ (error).message);
    }
  }

  copyOnClick(find("#copy-shared-link"), field);
  find("#share").onclick = () => ask("PUT");
  find("#withdraw").onclick = () => ask("DELETE");
  ask("GET");
}

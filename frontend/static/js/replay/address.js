// A replay's address names a move and a seat. If the match has no such thing, it still opens, and says so.

import { copyOnClick } from "../lib/clipboard.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {import("./reel.js").Reel} Reel */

// Browsers refuse a page that rewrites its address too often.
const ADDRESS_DELAY_MS = 300;

/**
 * @param {URLSearchParams} asked
 * @param {ReplayPageData} data
 * @param {(seat: number | null) => Promise<Reel>} load
 * @returns {Promise<{reel: Reel, index: number, problems: string[]}>}
 */
export async function openAddress(asked, data, load) {
  const problems = [];
  const [seat, seq] = [asked.get("seat"), asked.get("seq")];
  let reel = null;
  if (seat && data.has_ended) {
    if (/^\d$/.test(seat)) reel = await load(Number(seat)).catch(unlessInvalid);
    if (!reel) problems.push(gettext("The link names a seat that this match does not have."));
  } else if (seat && seat !== String(data.seat)) {
    problems.push(gettext("Other seats’ views open when the match has ended."));
  }
  reel ??= await load(data.has_ended ? (data.seat ?? 0) : data.seat);

  const hasMove = /^\d+$/.test(seq ?? "") && Number(seq) <= reel.frames[reel.last].seq;
  if (seq && !hasMove) problems.push(gettext("The link names a move that this match does not have."));
  if (asked.has("coach") && !data.has_ended) problems.push(gettext("The coach comes when the match has ended."));
  return { reel, index: hasMove ? reel.indexOf(Number(seq)) : (reel.roundStarts[0] ?? 0), problems };
}

/** @param {Error} error */
function unlessInvalid(error) {
  if (error.cause !== 400) throw error;
  return null;
}

/**
 * Keep the address bar, and the link beside it, on the move in view.
 * @param {import("./player.js").Player} player
 * @param {ReplayPageData} data
 */
export function keepAddress(player, data) {
  /** @type {HTMLInputElement} */
  const link = find("#move-link");
  let timer = 0;
  copyOnClick(find("#copy-link"), link);
  player.addEventListener("move", () => {
    const { seq, view } = player.reel.frames[player.index];
    const query = new URLSearchParams({ seq: String(seq) });
    if (data.has_ended) query.set("seat", String(view.seat));
    if (data.has_ended && !player.handsAreOpen) query.set("hands", "closed");
    link.value = `${data.link}?${query}`;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(history.state, "", `?${query}`), ADDRESS_DELAY_MS);
  });
}

/**
 * Back and reloading find the pane that was open. It is no part of the address, which people pass on.
 * @param {import("../table/drawer.js").Drawer} drawer
 */
export function keepPane(drawer) {
  const pane = history.state?.pane;
  if (pane && document.getElementById(pane)) drawer.open(pane);
  drawer.addEventListener("change", () => history.replaceState({ pane: drawer.paneInView }, ""));
}

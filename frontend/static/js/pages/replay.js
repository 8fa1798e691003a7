// The replay viewer, for a stored match or a file.

import { cardElement } from "../cards/card.js";
import { api } from "../lib/api.js";
import { copyOnClick } from "../lib/clipboard.js";
import { find, flash, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { connectCharts } from "../replay/charts.js";
import { Coach } from "../replay/coach.js";
import { MoveList } from "../replay/move-list.js";
import { Player } from "../replay/player.js";
import { Reel } from "../replay/reel.js";
import { connectTransport } from "../replay/transport.js";
import { Cast } from "../table/cast.js";
import { Drawer } from "../table/drawer.js";

// Browsers refuse a page that rewrites its address too often.
const ADDRESS_DELAY_MS = 300;

/** @type {ReplayPageData} */
const data = JSON.parse(find("#replay-data").textContent ?? "");
const asked = new URLSearchParams(location.search);

/** @typedef {(query: string) => Promise<Timeline>} Source */

if (data.match_id) {
  begin((query) => api("GET", `matches/${data.match_id}/timeline/${query}`));
} else {
  /** @type {HTMLInputElement} */
  const input = find("#file");
  input.addEventListener("change", () => {
    // One byte over the limit is enough for the server to say so.
    const file = input.files?.[0]?.slice(0, (data.max_bytes ?? 0) + 1);
    if (file) begin((query) => api("POST", `replays/${query}`, file));
  });
}

/**
 * @param {Source} source
 * @param {number | null} seat
 */
async function load(source, seat) {
  const timeline = await source(seat === null ? "" : `?seat=${seat}`);
  return new Reel(timeline, new Cast(timeline.table, seat === data.seat ? seat : null, timeline.rule_lines));
}

/** @param {Source} source */
async function begin(source) {
  const usualSeat = data.has_ended ? (data.seat ?? 0) : data.seat;
  const askedSeat = data.has_ended && /^\d$/.test(asked.get("seat") ?? "") ? Number(asked.get("seat")) : usualSeat;
  const reel = await load(source, askedSeat).catch((error) => find("#problem").replaceChildren(error.message));
  if (!reel) return;
  find("#opening").remove();
  find(".table").hidden = false;

  const player = new Player(reel);
  player.handsAreOpen = asked.get("hands") !== "closed";
  connectTransport(player);
  connectCharts(player);
  new MoveList(player);
  const drawer = new Drawer();
  const coach = data.match_id && data.has_ended ? new Coach(player, drawer, data.match_id) : null;
  offerSeats(player, source);
  showRules(reel.cast.ruleLines);
  if (data.match_id) keepAddress(player);
  const seq = Number(asked.get("seq"));
  player.goTo(seq > 0 ? reel.indexOf(seq) : (reel.roundStarts[0] ?? 0));
  if (coach && asked.has("coach")) {
    drawer.open("coach");
    if (data.seat !== null) coach.ask();
  }
}

/**
 * @param {Player} player
 * @param {Source} source
 */
function offerSeats(player, source) {
  /** @type {HTMLSelectElement} */
  const select = find("#seat");
  const { cast } = player.reel;
  const options = cast.table.seats.map(({ seat, name }) =>
    make("option", { value: String(seat) }, gettext("As %(name)s", { name })),
  );
  const showCurrent = () => {
    select.value = String(player.reel.frames[0].view.seat);
  };
  select.replaceChildren(...options);
  showCurrent();
  select.addEventListener("change", async () => {
    const wanted = select.value;
    try {
      const reel = await load(source, Number(wanted));
      if (select.value === wanted) player.change(reel);
    } catch (error) {
      find("#toast").textContent = /** @type {Error} */ (error).message;
      flash(find("#toast"), 3500);
      showCurrent();
    }
  });
}

/** @param {RuleLine[]} lines */
function showRules(lines) {
  const items = lines.map(({ title, detail, card }) => {
    const words = make("div", {}, make("strong", {}, title), make("span", { class: "hint" }, detail));
    return make("li", {}, card ? cardElement(card) : "", words);
  });
  find(".rule-lines").replaceChildren(...items);
}

/**
 * Keep the address bar, and the link beside it, on the move in view.
 * @param {Player} player
 */
function keepAddress(player) {
  /** @type {HTMLInputElement} */
  const link = find("#move-link");
  let timer = 0;
  copyOnClick(find("#copy-link"), link);
  player.addEventListener("move", () => {
    const { seq, view } = player.reel.frames[player.index];
    const query = new URLSearchParams({ seq: String(seq) });
    if (data.has_ended) query.set("seat", String(view.seat));
    if (data.has_ended && !player.handsAreOpen) query.set("hands", "closed");
    link.value = `${location.origin}${location.pathname}?${query}`;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", link.value), ADDRESS_DELAY_MS);
  });
}

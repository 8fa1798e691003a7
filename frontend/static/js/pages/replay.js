// The replay viewer, for a stored match or a file.

import { cardElement } from "../cards/card.js";
import { loadCatalogue } from "../cards/catalogue.js";
import { learnCustomCards } from "../cards/custom.js";
import { api } from "../lib/api.js";
import { find, make } from "../lib/dom.js";
import { gettext, listOf } from "../lib/i18n.js";
import { followNews } from "../lib/news.js";
import { goToNextTable } from "../lib/next-table.js";
import { keepAddress, keepPane, openAddress } from "../replay/address.js";
import { connectCharts } from "../replay/charts.js";
import { Coach } from "../replay/coach.js";
import { MoveList } from "../replay/move-list.js";
import { Player } from "../replay/player.js";
import { offerPlayingOn } from "../replay/playing-on.js";
import { Reel } from "../replay/reel.js";
import { offerSharing } from "../replay/sharing.js";
import { connectTransport } from "../replay/transport.js";
import "../table/asking.js";
import { Cast } from "../table/cast.js";
import { Drawer } from "../table/drawer.js";
import "../table/site-notices.js";
import { explain, withdrawAdvice } from "../table/toast.js";

/** @type {ReplayPageData} */
const data = JSON.parse(find("#replay-data").textContent ?? "");
const asked = new URLSearchParams(data.match_id ? location.search : "");

/** @typedef {(query: string) => Promise<Timeline>} Source */

if (data.match_id) {
  const route = data.shared_key ? `shared/${data.shared_key}/` : `matches/${data.match_id}/timeline/`;
  begin((query) => api("GET", route + query));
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
  await loadCatalogue(timeline.table.rules);
  learnCustomCards(timeline.rule_lines);
  // Someone who was replaced is not the "you" of that seat.
  const isMine = seat !== null && seat === data.seat && timeline.table.seats[seat].username === data.username;
  const cast = new Cast(timeline.table, isMine ? seat : null);
  cast.formerHolders = timeline.former_holders;
  return new Reel(timeline, cast);
}

/** @param {Source} source */
async function begin(source) {
  const opened = await openAddress(asked, data, (seat) => load(source, seat)).catch(showFailure);
  if (!opened) return;
  const { reel, index, problems } = opened;
  find("#opening").remove();
  find(".table").hidden = false;

  const player = new Player(reel);
  player.handsAreOpen = asked.get("hands") !== "closed";
  connectTransport(player);
  connectCharts(player);
  new MoveList(player);
  const drawer = new Drawer();
  const coach = data.match_id && document.querySelector("#coach") ? new Coach(player, drawer, data.match_id) : null;
  offerSeats(player, source);
  if (document.querySelector("#play-on")) offerPlayingOn(player);
  if (data.match_id && document.querySelector("#share")) offerSharing(data.match_id);
  if (data.match_id && document.querySelector("#news")) followNews(`/m/${data.match_id}/news/`);
  goToNextTable(() => true);
  showRules(reel.ruleLines);
  if (data.match_id) keepAddress(player, data);
  player.addEventListener("move", withdrawAdvice);
  player.goTo(index);
  if (problems.length) explain(problems.join(" "));
  if (data.match_id) keepPane(drawer);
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
  const options = cast.table.seats.map((who) => {
    const holders = [...cast.formerHolders.filter(({ seat }) => seat === who.seat), who];
    const name = listOf([...new Set(holders.map((holder) => holder.name))]);
    // Translators: Watch the replay from this player's seat.
    return make("option", { value: String(who.seat) }, gettext("As %(name)s", { name }));
  });
  const showCurrent = () => {
    select.value = String(player.reel.seat);
  };
  select.replaceChildren(...options);
  showCurrent();
  select.addEventListener("change", async () => {
    const wanted = select.value;
    try {
      const reel = await load(source, Number(wanted));
      if (select.value === wanted) player.change(reel);
    } catch (error) {
      explain(/** @type {Error} */ (error).message);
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

/** @param {Error} error */
function showFailure(error) {
  find("#problem").replaceChildren(error.message);
  document.querySelector("#loading")?.replaceChildren(gettext("The replay could not be loaded"));
  document.querySelector("#try-again")?.removeAttribute("hidden");
}

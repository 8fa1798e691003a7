// The live table: joins the socket to the board, the controls and the panes.

import { redrawWordedCards } from "../cards/card.js";
import { loadCatalogue } from "../cards/catalogue.js";
import { learnCustomCards, reviseWords } from "../cards/custom.js";
import { Connection } from "../lib/connection.js";
import { find, setText, sleep } from "../lib/dom.js";
import { witness } from "../lib/fair-deal.js";
import { gettext } from "../lib/i18n.js";
import { showNewsAtTable } from "../lib/news.js";
import "../table/asking.js";
import { Board } from "../table/board.js";
import { Cast } from "../table/cast.js";
import { Chat } from "../table/chat.js";
import { Company } from "../table/company.js";
import { Controls } from "../table/controls.js";
import { buzz, stayAwake } from "../table/device.js";
import { openDialog } from "../table/dialogs.js";
import { Director } from "../table/director.js";
import { allowDragging } from "../table/dragging.js";
import { Drawer } from "../table/drawer.js";
import { People } from "../table/people.js";
import { Rematch } from "../table/rematch.js";
import "../table/site-notices.js";
import { offerSorting } from "../table/sort-button.js";
import { Sounds } from "../table/sounds.js";
import { explain, hush, withdrawAdvice } from "../table/toast.js";
import { TurnClock } from "../table/turn-clock.js";

// How far back the move log reaches after a reload.
const EVENTS_RECALLED = 400;
const PLAY_HAS_BEGUN = ["card_played", "passed", "row_matched", "card_placed", "launcher_pressed"];
const RETRY_MS = 2000;

/** @type {TablePageData} */
const data = JSON.parse(find("#table-data").textContent ?? "");
const { match } = data;
const isDaily = match.table.pace === "daily";
const quietTitle = document.title;
let seen = match.seq;
let lastSent = "";
let hasHistory = false;
let wording = wordingOf(match.table);
/** @type {Clock | null} */
let running = null;

// What only some tables use is fetched only by those.
const [daily, ranked, hints, absence, timed, pacing, tutorial, retry] = await Promise.all([
  isDaily ? import("../table/daily.js") : null,
  match.table.ranked ? import("../table/rating-changes.js") : null,
  document.querySelector("#hint") && import("../table/hints.js"),
  document.querySelector("#stand-in") && import("../table/stand-in.js"),
  document.querySelector("#time-left") && import("../table/time-limit.js"),
  document.querySelector("#bot-speed") && import("../table/bot-speed.js"),
  document.querySelector("#tutorial") && import("../practice/tutorial.js"),
  document.querySelector("[data-retry]") && import("../practice/retry.js"),
  loadCards(),
]);
learnCustomCards(data.rule_lines);
const cast = new Cast(match.table, match.view.seat);
cast.formerHolders = data.former_holders;
const board = new Board(cast, match.view);
const clock = new TurnClock(board);
const sounds = new Sounds();
const drawer = new Drawer();
const people = new People(data);
const chat = document.querySelector("#chat") && new Chat(match.id, people, cast);
const controls = new Controls(board, { send, isAnimating: () => director.isBusy });
const director = new Director(board, sounds, onShown);
const rematch = new Rematch(match, (note) => drawer.coversTheFelt && explain(note));
const standIn = absence && new absence.StandInOffer(match.id, board);
const timeLeft = timed && new timed.TimeLeft();
const botSpeed = pacing && new pacing.BotSpeedChoice(match.id);
const company = new Company(data, board, () => director.retell());
const connection = new Connection(match.id, Math.max(0, match.seq - EVENTS_RECALLED), { onMessage, onStatus });

rematch.show(match.table);
allowDragging(board);
offerSorting(board);
hints?.offerHints(match.id, board);
if (daily && data.recap) director.recap(data.recap, daily.playRecap);
if (document.querySelector("#next-match")) daily?.offerNextMatch(match.id);

const entropy = witness(match.id, match.view);
if (entropy) send(entropy);

/** @type {HTMLDialogElement} */
const confirmResign = find("#confirm-resign");
confirmResign.addEventListener("close", () => confirmResign.returnValue === "resign" && send({ type: "resign" }));
find("#resign").addEventListener("click", () => {
  drawer.close();
  openDialog(confirmResign);
});
find("#pause").addEventListener("click", () => {
  drawer.close();
  send({ type: "pause" });
});

/** Nothing can be drawn without them, so this keeps trying, as the socket does. */
async function loadCards() {
  try {
    await loadCatalogue(match.table.rules);
  } catch {
    onStatus(gettext("The cards could not be loaded. Trying again…"));
    await sleep(RETRY_MS);
    await loadCards();
  }
}

/** @param {Command} command */
function send(command) {
  lastSent = command.type;
  // A hint or a refusal was about the move before.
  hush();
  connection.send(command, seen);
}

/** @param {string} trouble */
function onStatus(trouble) {
  setText(find("#connection"), trouble);
  find("#connection").hidden = !trouble;
  if (!trouble) chat?.reload();
}

/** @param {ServerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "update":
      return onUpdate(message);
    case "refused":
      return onRefused(message.error);
    case "table":
      onTable(message.table);
      return company.reconsider(message.table);
    case "presence":
      board.showConnected(message.seats);
      standIn?.reconsider(message.seats);
      company.reconsider();
      people.show(board);
      return people.showSpectators(message.spectators);
    case "chat":
      return onChat(message.message);
    case "chat_deleted":
      return chat?.delete(message.id);
  }
}

/** @param {Table} table */
function onTable(table) {
  // The page was drawn for practice, which ends when someone joins.
  if (hints && table.seats.some((who) => who.since)) return location.reload();
  botSpeed?.show(table);
  rematch.show(table);
  if (data.username) showNewsAtTable(match.id);
  if (wording === wordingOf(table)) return;
  wording = wordingOf(table);
  cast.table = table;
  reviseWords(table);
  redrawWordedCards();
  director.retell();
  people.show(board);
  chat?.retell();
  daily?.showDeadline(running, cast);
}

/**
 * The parts of a table that are written all over the page, and that can change or be erased.
 * @param {Table} table
 */
function wordingOf({ seats, rules }) {
  return JSON.stringify([seats.map(({ asked_for, ...who }) => who), rules]);
}

/** @param {Update} update */
function onUpdate(update) {
  const { view } = update;
  // The seat has changed hands, or another tab has logged out or in as someone else.
  if (view.seat !== match.view.seat) return location.reload();
  const isMyTurn = view.seat !== null && view.turn === view.seat && !view.stand_ins.includes(view.seat);
  document.title = isMyTurn ? gettext("● Your turn · Wildcall") : quietTitle;
  if (isMyTurn && hasHistory && update.events.some((event) => event.type === "turn_began")) buzz();
  stayAwake(!isDaily && update.status === "playing");
  clock.set(update);
  timeLeft?.set(update);
  company.hear(update.events);
  running = update.clock;
  daily?.showDeadline(running, cast);
  controls.uno.show(view);
  // A deal that came while the page was loading is still worth showing.
  const isFreshDeal = !update.events.some((event) => PLAY_HAS_BEGUN.includes(event.type));
  director.enqueue(update, !hasHistory && (!isFreshDeal || data.recap !== null));
  // Coming back settles the news of having been away.
  const isBack = update.events.some((event) => event.type === "player_returned" && event.seat === view.seat);
  if (isBack && hasHistory) showNewsAtTable(match.id);
  hasHistory = true;
  const isNoShow = update.events.some((event) => event.type === "match_aborted" && event.reason === "no_show");
  if (isNoShow && update.seq > match.seq && view.seat !== null) ranked?.returnToQueue(match.id);
}

/** @param {Update} update */
function onShown({ seq, status, view }) {
  if (status !== "playing") ranked?.showRatingChanges(match.id, cast);
  if (seq !== seen) withdrawAdvice();
  seen = seq;
  find(".table").dataset.seq = String(seq);
  find("#pause").hidden = !view.table_commands.includes("pause");
  find("#resign").hidden = !view.table_commands.includes("resign");
  if (find("#resign").hidden) confirmResign.close("");
  people.show(board);
  standIn?.reconsider();
  company.reconsider();
  controls.offer();
  tutorial?.follow(view, board);
  retry?.follow(view, cast, match.id);
}

/** @param {{code: string, message: string}} error */
function onRefused({ code, message }) {
  // Losing these races to the server's own timers is no news to the player.
  const isForced = lastSent === "pass" || (isDaily && lastSent === "draw");
  const isHarmless =
    code === "entropy_closed" || (isForced && ["stale", "already_drawn", "place_bonus"].includes(code));
  if (!isHarmless) explain(message);
  controls.dropRun();
  if (!director.isBusy) controls.offer();
}

/** @param {ChatMessage} message */
function onChat(message) {
  if (!chat?.hear(message, board) || message.username === data.username) return;
  drawer.flag("chat");
  sounds.play("chat");
}

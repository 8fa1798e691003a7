// A puzzle at the real table. The server is sent all the moves so far, and answers with the table after them.

import { loadCatalogue } from "../cards/catalogue.js";
import { api, csrfToken } from "../lib/api.js";
import { find, setText, sleep } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { showVerdict } from "../puzzle/verdict.js";
import "../table/asking.js";
import { Board } from "../table/board.js";
import { Cast } from "../table/cast.js";
import { actOut } from "../table/choreography.js";
import { Controls } from "../table/controls.js";
import { cue } from "../table/cues.js";
import { allowDragging } from "../table/dragging.js";
import { Drawer } from "../table/drawer.js";
import { motionIsWanted } from "../table/motion.js";
import { MoveLog } from "../table/move-log.js";
import "../table/site-notices.js";
import { offerSorting } from "../table/sort-button.js";
import { Sounds } from "../table/sounds.js";
import { explain, hush } from "../table/toast.js";

const RETRY_MS = 2000;
const BEFORE_VERDICT_MS = 700;

/** @type {PuzzlePageData} */
const { puzzle, table } = JSON.parse(find("#puzzle-data").textContent ?? "");
/** @type {Command[]} */
const moves = [];
let isNobody = puzzle.progress === null;
let isJudged = false;
let waiting = 0;
let latest = Promise.resolve();

await loadCards();
const cast = new Cast(table, puzzle.view.seat);
const board = new Board(cast, puzzle.view);
const controls = new Controls(board, { send, isAnimating: () => waiting > 0 });
const log = new MoveLog(cast);
const sounds = new Sounds();
new Drawer();
allowDragging(board);
offerSorting(board);
offer(puzzle.view);

async function loadCards() {
  const trouble = find("#connection");
  try {
    await loadCatalogue(table.rules);
    trouble.hidden = true;
  } catch {
    setText(trouble, gettext("The cards could not be loaded. Trying again…"));
    trouble.hidden = false;
    await sleep(RETRY_MS);
    await loadCards();
  }
}

/**
 * One at a time, since the call may be pressed while its card is still on the way.
 * @param {Command} move
 */
function send(move) {
  hush();
  waiting += 1;
  latest = latest.then(() => submit(move)).catch(reportError);
}

/** @param {Command} move */
async function submit(move) {
  const answer = isJudged ? null : await ask(move).catch((error) => explain(error.message));
  if (answer) {
    moves.push(move);
    isJudged = answer.status !== "go_on";
    await act(answer).catch(reportError);
  } else controls.dropRun();
  waiting -= 1;
  if (!isJudged) offer(answer?.view ?? board.view);
  else if (answer) await conclude(answer);
}

/**
 * @param {Command} move
 * @returns {Promise<PuzzleAnswer>}
 */
async function ask(move) {
  if (isNobody) isNobody = !(await becomeGuest());
  return api("POST", `puzzles/${puzzle.id}/answer/`, { moves: [...moves, move] });
}

/** So that there is someone to keep the result for. */
async function becomeGuest() {
  const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() } };
  const response = await fetch("/puzzles/guest/", request).catch(() => null);
  return Boolean(response?.ok);
}

/** @param {PuzzleAnswer} answer */
async function act({ events, view }) {
  for (const event of events) {
    // The verdict takes the place of a match's result.
    if (event.type === "match_ended") continue;
    log.add(event, { aloud: true });
    cue(event, view, board, sounds);
    if (motionIsWanted()) await actOut(event, board, view);
  }
}

/** @param {View} view */
function offer(view) {
  board.show(view);
  controls.uno.show(view);
  controls.offer();
  find(".table").dataset.moves = String(moves.length);
}

/** @param {PuzzleAnswer} answer */
async function conclude(answer) {
  offer({ ...answer.view, phase: "playing", turn: null, uno_window: null });
  find("#uno").hidden = true;
  if (answer.status === "solved" && motionIsWanted()) await sleep(BEFORE_VERDICT_MS);
  showVerdict(puzzle, answer, cast);
}

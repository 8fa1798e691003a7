import { sleep } from "../lib/dom.js";
import { actOut } from "./choreography.js";
import { cue } from "./cues.js";
import { windUp } from "./launcher.js";
import { LiveSheet } from "./live-sheet.js";
import { motionIsWanted } from "./motion.js";
import { MoveLog } from "./move-log.js";
import { worthTelling } from "./narration.js";
import { revealChallengedHand } from "./reveal.js";

const WINNING_CARD_MS = 1800;
// Beyond this, acting events out would only keep the player from the present.
const MOST_WAITING = 2;
const MOST_EVENTS = 20;

/** Plays updates on the board one after another, and skips ahead when it falls behind. */
export class Director {
  /** @type {{update: Update, isHistory: boolean}[]} */
  #queue = [];
  #prologue = Promise.resolve();
  #board;
  #sounds;
  #log;
  #sheet;
  #onShown;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./sounds.js").Sounds} sounds
   * @param {(update: Update) => void} onShown Called when it has caught up.
   */
  constructor(board, sounds, onShown) {
    this.#board = board;
    this.#sounds = sounds;
    this.#onShown = onShown;
    this.#log = new MoveLog(board.cast);
    this.#sheet = new LiveSheet(board.cast);
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /** Show again whatever has a name or a card's words in it. */
  retell() {
    this.#log.retell();
    if (this.isBusy) return;
    this.#board.show(this.#board.view);
    this.#sheet.show(this.#board.view, this.#log.events);
  }

  /**
   * Updates wait until this is over.
   * @param {Recap} recap
   * @param {typeof import("./daily.js").playRecap} playRecap
   */
  recap(recap, playRecap) {
    this.#prologue = playRecap(recap, this.#board, (event, view) => this.#act(event, view)).catch(reportError);
  }

  /**
   * @param {Update} update
   * @param {boolean} isHistory Its events happened before the page was opened.
   */
  async enqueue(update, isHistory) {
    if (this.#queue.push({ update, isHistory }) > 1) return;
    await this.#prologue;
    while (this.#queue.length) {
      const next = this.#queue[0];
      // Whatever goes wrong in acting, the view that follows is still right.
      await this.#perform(next.update, next.isHistory).catch(reportError);
      this.#board.show(next.update.view);
      this.#sheet.show(next.update.view, this.#log.events);
      this.#queue.shift();
      if (!this.#queue.length) this.#onShown(next.update);
    }
  }

  /**
   * @param {Update} update
   * @param {boolean} isHistory
   */
  async #perform({ events, view }, isHistory) {
    if (isHistory) this.#log.beginAt(events, view);
    for (const event of worthTelling(events)) {
      const isCurrent = !isHistory && events.length <= MOST_EVENTS && this.#queue.length <= MOST_WAITING + 1;
      if (isCurrent) await this.#leadUpTo(event);
      this.#log.add(event, { aloud: isCurrent });
      if (!isHistory) revealChallengedHand(event, this.#board.cast);
      if (isCurrent) await this.#act(event, view);
    }
  }

  /**
   * Suspense comes before the event is told in any way.
   * @param {MatchEvent} event
   */
  async #leadUpTo(event) {
    if (event.type !== "launcher_pressed" || !motionIsWanted()) return;
    this.#sounds.play("wind_up");
    await windUp(this.#board, event.seat);
  }

  /**
   * @param {MatchEvent} event
   * @param {View} outcome
   */
  async #act(event, outcome) {
    cue(event, outcome, this.#board, this.#sounds);
    if (event.type === "round_dealt") this.#sheet.hide();
    if (event.type === "round_ended") {
      this.#board.show({ ...outcome, phase: "playing" });
      await sleep(WINNING_CARD_MS);
    } else if (motionIsWanted()) {
      await actOut(event, this.#board, outcome);
    }
  }
}

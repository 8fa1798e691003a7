import { sleep } from "../lib/dom.js";
import { actOut } from "./choreography.js";
import { cue } from "./cues.js";
import { windUp } from "./launcher.js";
import { LiveSheet } from "./live-sheet.js";
import { afterFrame, motionIsWanted } from "./motion.js";
import { MoveLog } from "./move-log.js";
import { worthTelling } from "./narration.js";
import { revealChallengedHand } from "./reveal.js";

const WINNING_CARD_MS = 1800;
const FRAMES_TO_BEGIN = 3;
// Beyond this, acting events out would only keep the player from the present.
const MOST_WAITING = 2;
const MOST_EVENTS = 20;

/**
 * `isOffered`: the player has its moves already. `isOvertaken`: they have those of a later update.
 * @typedef {{update: Update, isHistory: boolean, isOffered?: boolean, isOvertaken?: boolean}} Scene
 */

/** Plays updates on the board one after another. It skips ahead when it falls behind, and never holds up a move. */
export class Director {
  /** @type {Scene[]} */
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
   * @param {(update: Update) => void} onShown Called once the board has the latest update's moves.
   */
  constructor(board, sounds, onShown) {
    this.#board = board;
    this.#sounds = sounds;
    this.#onShown = onShown;
    this.#log = new MoveLog(board.cast);
    this.#sheet = new LiveSheet(board.cast);
  }

  /** Whether the board's moves are out of date. */
  get isBusy() {
    return this.#queue.length > 0 && !this.#queue.at(-1)?.isOffered;
  }

  /** Show again whatever has a name or a card's words in it. */
  retell() {
    this.#log.retell();
    if (this.#queue.length) return;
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
    const scene = { update, isHistory };
    this.#board.ahead = {};
    if (hasMoveToMake(update.view)) this.#prologue.then(() => this.#offerEarly(scene));
    if (this.#queue.push(scene) > 1) return;
    await this.#prologue;
    while (this.#queue.length) {
      const next = this.#queue[0];
      // Whatever goes wrong in acting, the view that follows is still right.
      await this.#perform(next).catch(reportError);
      this.#board.show(next.update.view);
      this.#sheet.show(next.update.view, this.#log.events);
      this.#queue.shift();
      if (!this.#queue.length && !next.isOffered) this.#onShown(next.update);
    }
    this.#board.ahead = {};
  }

  /** @param {Scene} scene */
  async #offerEarly(scene) {
    // Not at once, so that a first act such as a deal has begun, and flies its cards to the hand.
    await afterFrame(FRAMES_TO_BEGIN);
    await sleep(0);
    if (this.#queue.at(-1) !== scene) return;
    for (const earlier of this.#queue.slice(0, -1)) earlier.isOvertaken = true;
    scene.isOffered = true;
    this.#board.ahead = neededForMove(scene.update.view, this.#board.view);
    this.#board.show(this.#board.view);
    this.#onShown(scene.update);
  }

  /** @param {Scene} scene */
  async #perform(scene) {
    const { update, isHistory } = scene;
    const { events, view } = update;
    if (isHistory) this.#log.beginAt(events, view);
    for (const event of worthTelling(events)) {
      const isCurrent = !isHistory && events.length <= MOST_EVENTS && this.#queue.length <= MOST_WAITING + 1;
      if (isCurrent && !scene.isOvertaken) await this.#leadUpTo(event);
      this.#log.add(event, { aloud: isCurrent });
      if (!isHistory) revealChallengedHand(event, this.#board.cast);
      if (isCurrent && !scene.isOvertaken) await this.#act(event, view);
      else if (isCurrent) cue(event, view, this.#board, this.#sounds);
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
      await afterFrame();
    }
  }
}

/**
 * The call and the catch have buttons of their own, which never wait.
 * @param {View} view
 */
function hasMoveToMake(view) {
  return view.legal.some(({ type }) => type !== "call_uno" && type !== "catch");
}

/**
 * The parts of a view that a move is chosen from. The others can arrive with their cards.
 * @param {View} view
 * @param {View} picture What the board shows now.
 * @returns {Partial<View>}
 */
function neededForMove(view, picture) {
  const { top, backs, hand_sizes, draw_count, direction, out, ...needed } = view;
  const dependsOnTop = view.progress.in_run || view.legal[0].type === "choose_color";
  return view.side !== picture.side || dependsOnTop ? { ...needed, top, backs } : needed;
}

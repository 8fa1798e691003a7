import { find, setText, sleep } from "../lib/dom.js";
import { Board } from "../table/board.js";
import { actOut } from "../table/choreography.js";
import { cue } from "../table/cues.js";
import { windUp } from "../table/launcher.js";
import { motionIsWanted } from "../table/motion.js";
import { Sheet } from "../table/sheet.js";

const MOVE_MS = 1100;
const SHEET_MS = 3500;
const FASTEST_ANIMATED = 2;

/** Shows one frame of a reel on the board, and plays on from it. Announces `move` whenever either changes. */
export class Player extends EventTarget {
  index = 0;
  speed = 1;
  handsAreOpen = true;
  /** @type {symbol | null} Identifies the current spell of playing, so that an older one knows to stop. */
  #playing = null;
  #board;
  #sheet;

  /** @param {import("./reel.js").Reel} reel */
  constructor(reel) {
    super();
    this.reel = reel;
    this.#board = new Board(reel.cast, { ...reel.frames[0].view, seat: reel.seat });
    this.#sheet = new Sheet(reel.cast);
  }

  /**
   * Show the same match as another seat saw it.
   * @param {import("./reel.js").Reel} reel
   */
  change(reel) {
    this.reel = reel;
    this.#board = new Board(reel.cast, { ...reel.frames[0].view, seat: reel.seat });
    this.#sheet = new Sheet(reel.cast);
    this.goTo(this.index);
  }

  get isPlaying() {
    return this.#playing !== null;
  }

  /** @param {number} index */
  goTo(index) {
    this.#playing = null;
    this.index = Math.max(0, Math.min(this.reel.last, index));
    this.#board.callOut("");
    find("#reveal").hidden = true;
    this.#show();
  }

  /** @param {1 | -1} direction */
  skipRound(direction) {
    const { roundStarts, last } = this.reel;
    const later = roundStarts.find((start) => start > this.index) ?? last;
    this.goTo(direction === 1 ? later : (roundStarts.findLast((start) => start < this.index) ?? 0));
  }

  toggleHands() {
    this.handsAreOpen = !this.handsAreOpen;
    this.#show();
  }

  async togglePlay() {
    if (this.#playing) return this.goTo(this.index);
    if (this.index === this.reel.last) this.index = 0;
    const spell = Symbol();
    this.#playing = spell;
    this.#show();
    while (this.#playing === spell && this.index < this.reel.last) {
      const endsRound = this.reel.frames[this.index + 1].view.phase === "between_rounds";
      const pause = sleep((endsRound ? SHEET_MS : MOVE_MS) / this.speed);
      await this.#actOutNext(spell);
      if (this.#playing === spell) this.index++;
      // Also after an interruption, since acting may have drawn over the frame that was jumped to.
      this.#show();
      await pause;
    }
    if (this.#playing === spell) this.goTo(this.index);
  }

  /** @param {symbol} spell */
  async #actOutNext(spell) {
    const { events, view } = this.reel.frames[this.index + 1];
    if (this.speed > FASTEST_ANIMATED) return;
    this.#sheet.hide();
    for (const event of events) {
      if (event.type === "launcher_pressed" && motionIsWanted()) await windUp(this.#board, event.seat);
      if (this.#playing !== spell) return;
      cue(event, view, this.#board);
      if (motionIsWanted()) await actOut(event, this.#board, view);
    }
  }

  #show() {
    const { seq, view } = this.reel.frames[this.index];
    this.#board.cast = this.reel.cast.asOf(seq);
    this.#board.show(this.handsAreOpen ? view : { ...view, hands: undefined });
    this.#sheet.show(view, this.reel.eventsBehindResult(this.index));
    setText(find(".prompt"), this.reel.describe(this.index));
    this.dispatchEvent(new Event("move"));
  }
}

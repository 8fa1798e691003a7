import { gettext } from "../lib/i18n.js";
import { handSentence, sentenceFor, worthTelling } from "../table/narration.js";

const BIG_PENALTY = 4;

/** @typedef {"challenge" | "catch" | "penalty"} Moment */
/** @typedef {{seq: number, events: MatchEvent[], view: View}} Frame */

/** A whole match in memory: a frame for each move, so that any step needs neither rules nor the network. */
export class Reel {
  /** @type {Frame[]} */
  frames = [];
  /** @type {number[]} The frame at which each round is dealt. */
  roundStarts = [];

  /**
   * @param {Timeline} timeline
   * @param {import("../table/cast.js").Cast} cast
   */
  constructor(timeline, cast) {
    this.cast = cast;
    this.ruleLines = timeline.rule_lines;
    let view = /** @type {View} */ ({});
    for (const { seq, events, changes } of timeline.frames) {
      view = { ...view, ...changes };
      if (events.some((event) => event.type === "round_dealt")) this.roundStarts.push(this.frames.length);
      this.frames.push({ seq, events, view });
    }
  }

  get last() {
    return this.frames.length - 1;
  }

  /**
   * The frame of the move that event `seq` belongs to.
   * @param {number} seq
   */
  indexOf(seq) {
    const index = this.frames.findIndex((frame) => frame.seq >= seq);
    return index < 0 ? this.last : index;
  }

  /**
   * The first and last frame of the round around a frame.
   * @param {number} index
   */
  roundAround(index) {
    const round = Math.max(1, this.frames[index].view.round);
    return { first: this.roundStarts[round - 1] ?? 0, last: (this.roundStarts[round] ?? this.frames.length) - 1 };
  }

  /** @param {number} index */
  describe(index) {
    const { events, view } = this.frames[index];
    const sentences = worthTelling(events).flatMap((event) => [
      sentenceFor(event, this.cast),
      // Only once the match has ended, and every hand is open anyway.
      event.type === "challenged" && event.hand && view.hands ? handSentence(event.hand) : null,
    ]);
    return sentences.filter(Boolean).join(" ") || gettext("The match begins.");
  }

  /**
   * The events that account for the result, if the match is over at this frame.
   * @param {number} index
   */
  eventsBehindResult(index) {
    const isOver = ["finished", "aborted"].includes(this.frames[index].view.phase);
    return isOver ? this.frames.flatMap((frame) => frame.events) : [];
  }

  /**
   * @param {number} index
   * @returns {Moment | null}
   */
  momentAt(index) {
    const { events } = this.frames[index];
    if (events.some((event) => event.type === "challenged")) return "challenge";
    if (events.some((event) => event.type === "uno_caught")) return "catch";
    const isBig = events.some(
      (event) => event.type === "cards_drawn" && event.reason === "penalty" && event.count >= BIG_PENALTY,
    );
    return isBig ? "penalty" : null;
  }
}

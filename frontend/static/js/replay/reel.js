import { gettext } from "../lib/i18n.js";
import { castFor, handSentence, sentenceFor, worthTelling } from "../table/narration.js";

const MANY_CARDS = 4;

/** @typedef {"challenge" | "catch" | "penalty" | "shot" | "flip" | "double" | "out"} Moment */
/** @typedef {{seq: number, events: MatchEvent[], view: View}} Frame */

/** A whole match in memory: a frame for each move, so that any step needs neither rules nor the network. */
export class Reel {
  /** @type {Frame[]} */
  frames = [];
  /** @type {number[]} The frame at which each round is dealt, or set up. */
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
      const startsRound = events.some(({ type }) => type === "round_dealt" || type === "position_set");
      if (startsRound) this.roundStarts.push(this.frames.length);
      this.frames.push({ seq, events, view });
    }
  }

  /** Whose point of view it is. Until a seat was theirs, a latecomer sees what a spectator did. */
  get seat() {
    return this.frames[this.last].view.seat;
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
    const round = Math.max(1, this.roundStarts.filter((start) => start <= index).length);
    return { first: this.roundStarts[round - 1] ?? 0, last: (this.roundStarts[round] ?? this.frames.length) - 1 };
  }

  /** @param {number} index */
  describe(index) {
    const { events, view } = this.frames[index];
    const around = this.frames.slice(Math.max(0, index - 1), index + 1);
    const hasStandIn = around.every((frame) => frame.view.stand_ins.some((seat) => seat === view.seat));
    const sentences = worthTelling(events).flatMap((event) => [
      sentenceFor(event, castFor(event, this.cast, hasStandIn)),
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
    const moments = this.frames[index].events.map(momentOf);
    // A move is marked for its cause, unless somebody went out by it.
    return moments.includes("out") ? "out" : (moments.find(Boolean) ?? null);
  }
}

/**
 * @param {MatchEvent} event
 * @returns {Moment | null}
 */
function momentOf(event) {
  switch (event.type) {
    case "challenged":
      return "challenge";
    case "uno_caught":
      return "catch";
    case "launcher_pressed":
      return event.shot >= MANY_CARDS ? "shot" : null;
    case "cards_drawn":
      return ["penalty", "roulette"].includes(event.reason) && event.count >= MANY_CARDS ? "penalty" : null;
    case "table_flipped":
      return "flip";
    case "row_matched":
      return event.bonus && event.with.length > 1 ? "double" : null;
    case "seat_went_out":
    case "seat_knocked_out":
      return "out";
    default:
      return null;
  }
}

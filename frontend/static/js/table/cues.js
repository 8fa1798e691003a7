// All that tells of an event besides the cards themselves: words, a sound and a movement.

import { speak } from "./bubbles.js";
import { calloutFor, shout } from "./callouts.js";
import { momentOf } from "./moments.js";
import { motionIsWanted } from "./motion.js";
import { revealFaceUpDraw } from "./reveal.js";

/**
 * @param {MatchEvent} event
 * @param {View} outcome The view that the event leads to.
 * @param {import("./board.js").Board} board
 * @param {import("./sounds.js").Sounds} [sounds]
 */
export function cue(event, outcome, board, sounds) {
  const callout = calloutFor(event, board.cast);
  if (callout) board.callOut(callout);
  revealFaceUpDraw(event, board.cast);
  if (event.type === "uno_called") speak(board, event.seat, shout(), "call");
  const moment = momentOf(event, outcome);
  if (!moment) return;
  sounds?.play(moment);
  // A table plays as well without them, so failing to fetch them is no error.
  if (motionIsWanted())
    import("./effects.js").then(
      ({ move }) => move(moment, event, board),
      () => {},
    );
}

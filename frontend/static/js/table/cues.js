// All that tells of an event besides the cards themselves: words, a sound and a movement.

import { loadStyles } from "../lib/dom.js";
import { speak } from "./bubbles.js";
import { calloutFor, shout } from "./callouts.js";
import { momentOf } from "./moments.js";
import { afterFrame, motionIsWanted } from "./motion.js";
import { revealFaceUpDraw } from "./reveal.js";

// These come while the page is still loading, and do not make it heavier.
const OPENING = ["deal", "turn_up", "my_turn"];

/** @type {ReturnType<typeof fetchEffects> | undefined} */
let effects;

/**
 * @param {MatchEvent} event
 * @param {View} outcome The view that the event leads to.
 * @param {import("./board.js").Board} board
 * @param {import("./sounds.js").Sounds} [sounds]
 */
export async function cue(event, outcome, board, sounds) {
  const callout = calloutFor(event, board.cast);
  if (callout) board.callOut(callout);
  revealFaceUpDraw(event, board.cast);
  if (event.type === "uno_called") speak(board, event.seat, shout(), "call");
  const moment = momentOf(event, outcome);
  if (!moment) return;
  // This frame is the cards'.
  await afterFrame();
  sounds?.play(moment);
  if (!motionIsWanted()) return;
  if (!OPENING.includes(moment)) effects ??= fetchEffects();
  effects?.then((loaded) => loaded?.move(moment, event, board));
}

/** A table plays as well without them, so failing to fetch them is no error. */
function fetchEffects() {
  const styles = loadStyles(new URL("../../css/table/effects.css", import.meta.url));
  return Promise.all([import("./effects.js"), styles]).then(
    ([loaded]) => loaded,
    () => null,
  );
}

// Taking a seat at a position of the replay, against bots.

import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { explain } from "../table/toast.js";

/** @param {import("./player.js").Player} player */
export function offerPlayingOn(player) {
  find("#play-on button").onclick = () => {
    const { seq, view } = player.reel.frames[player.index];
    if (view.phase !== "playing") explain(gettext("Choose a moment at which a round is being played."));
    else if (view.out.some((seat) => seat === view.seat)) explain(gettext("This seat is out of the round by now."));
    else playOn(seq, view.seat);
  };
}

/**
 * @param {number} seq
 * @param {number | null} seat
 */
export function playOn(seq, seat) {
  /** @type {HTMLFormElement} */
  const form = find("#play-on");
  form.seq.value = seq;
  form.seat.value = seat;
  form.submit();
}

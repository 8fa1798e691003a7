// What a table over days adds: its deadline, a recap of missed moves, and the way to the next match.

import { watchWaiting } from "../lib/counts.js";
import { find, setText, sleep } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { localTime } from "../lib/time.js";

const BETWEEN_MOVES_MS = 650;

/**
 * @param {Clock | null} clock
 * @param {import("./cast.js").Cast} cast
 */
export function showDeadline(clock, cast) {
  const vacation = clock && cast.table.seats[clock.seat].vacation_until;
  // Translators: The next move has to be made by this day and time.
  let text = clock ? gettext("Move due %(time)s", { time: localTime(clock.ends_at) }) : "";
  if (vacation) text = gettext("Vacation until %(time)s", { time: localTime(vacation) });
  setText(find("#deadline"), text);
}

/**
 * Act out the missed moves, unless the player cuts that short.
 * @param {Recap} recap
 * @param {import("./board.js").Board} board
 * @param {(event: MatchEvent, outcome: View) => Promise<void>} act
 */
export async function playRecap({ view, frames }, board, act) {
  const banner = find("#recap");
  const done = new AbortController();
  for (const type of ["click", "keydown"]) addEventListener(type, () => done.abort(), { signal: done.signal });
  banner.hidden = false;
  board.show(view);
  for (const { events, changes } of frames) {
    if (!done.signal.aborted) await sleep(BETWEEN_MOVES_MS);
    view = { ...view, ...changes };
    for (const event of events) if (!done.signal.aborted) await act(event, view);
    board.show(view);
  }
  done.abort();
  banner.hidden = true;
}

/**
 * Offer the other matches that wait on this player. The button gives way to their moves here.
 * @param {string} matchId
 */
export function offerNextMatch(matchId) {
  const link = find("#next-match");
  watchWaiting((waiting) => {
    const others = waiting.size - Number(waiting.has(matchId));
    link.hidden = !others;
    setText(find(".badge", link), String(others));
  });
}

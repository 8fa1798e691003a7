// How a round, a seat or a match came to its end, in a sentence.

import { gettext } from "../lib/i18n.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * @param {RoundResult} result
 * @param {Cast} cast
 */
export function roundSentence(result, cast) {
  const name = cast.subject(result.winner);
  const wentOut = !result.hands[result.winner].length;
  if (result.time_up) {
    return wentOut
      ? gettext("Time was up. %(name)s won the round by going out first.", { name })
      : gettext("Time was up. %(name)s won the round with the lightest hand.", { name });
  }
  if (result.blocked && wentOut) {
    return gettext("Nobody could move. %(name)s won the round by going out first.", { name });
  }
  return result.blocked
    ? gettext("Nobody could move. %(name)s won the round with the lightest hand.", { name })
    : gettext("%(name)s won the round.", { name });
}

/**
 * @param {EventOf<"forfeited">} forfeit
 * @param {Cast} cast
 */
export function forfeitSentence({ seat, reason }, cast) {
  const name = cast.subject(seat);
  return reason === "resigned"
    ? gettext("%(name)s resigned.", { name })
    : gettext("%(name)s forfeited by running out of time too often.", { name });
}

/** @param {string} reason */
export function abortSentence(reason) {
  /** @type {Record<string, string>} */
  const sentences = {
    no_show: gettext("A player never turned up, so the match was called off."),
    moderator: gettext("A moderator stopped the match."),
    dropped: gettext("The match was dropped by its only player."),
    everyone_left: gettext("Every player had left, so the match was called off."),
  };
  return sentences[reason] ?? gettext("The match was called off.");
}

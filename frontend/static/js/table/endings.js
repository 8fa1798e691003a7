// How a round, a seat or a match came to its end, in a sentence.

import { catalogue } from "../cards/catalogue.js";
import { gettext, listOf, ngettext } from "../lib/i18n.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * @param {RoundResult} result
 * @param {Cast} cast
 */
export function roundSentence(result, cast) {
  const isMe = result.winner === cast.me;
  const values = { name: cast.name(result.winner) };
  const wentOut = !result.hands[result.winner].length;
  if (result.time_up && wentOut) {
    return isMe
      ? gettext("Time was up. You won the round by going out first.")
      : gettext("Time was up. %(name)s won the round by going out first.", values);
  }
  if (result.time_up) {
    return isMe
      ? gettext("Time was up. You won the round with the lightest hand.")
      : gettext("Time was up. %(name)s won the round with the lightest hand.", values);
  }
  if (result.blocked && wentOut) {
    return isMe
      ? gettext("Nobody could move. You won the round by going out first.")
      : gettext("Nobody could move. %(name)s won the round by going out first.", values);
  }
  if (result.blocked) {
    return isMe
      ? gettext("Nobody could move. You won the round with the lightest hand.")
      : gettext("Nobody could move. %(name)s won the round with the lightest hand.", values);
  }
  return isMe ? gettext("You won the round.") : gettext("%(name)s won the round.", values);
}

/**
 * @param {EventOf<"seat_knocked_out">} knockOut
 * @param {Cast} cast
 */
export function knockOutSentence({ seat }, cast) {
  const isMe = seat === cast.me;
  const [count, values] = [catalogue().hand_limit ?? 0, { name: cast.name(seat) }];
  return isMe
    ? ngettext("%(count)s card put you out of the round.", "%(count)s cards put you out of the round.", count)
    : ngettext(
        "%(count)s card put %(name)s out of the round.",
        "%(count)s cards put %(name)s out of the round.",
        count,
        values,
      );
}

/**
 * @param {EventOf<"forfeited">} forfeit
 * @param {Cast} cast
 */
export function forfeitSentence({ seat, reason }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat) };
  if (reason === "resigned") return isMe ? gettext("You resigned.") : gettext("%(name)s resigned.", values);
  return isMe
    ? gettext("You forfeited by running out of time too often.")
    : gettext("%(name)s forfeited by running out of time too often.", values);
}

/**
 * @param {EventOf<"match_ended">} ending
 * @param {Cast} cast
 */
export function winSentence({ winners }, cast) {
  const others = winners.filter((seat) => seat !== cast.me);
  const values = { names: listOf(others.map((seat) => cast.name(seat))) };
  if (!others.length) return gettext("You won the match.");
  if (others.length < winners.length) return gettext("You and %(names)s won the match.", values);
  // Translators: The form goes by the number of names.
  return ngettext("%(names)s won the match.", "%(names)s won the match.", winners.length, values);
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

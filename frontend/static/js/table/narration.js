// Events in words: a sentence for the move log and screen readers, a few words for the table.

import { faceOf } from "../cards/catalogue.js";
import { ruleOf } from "../cards/custom.js";
import { cardName, colorName } from "../cards/names.js";
import { gettext, listOf, ngettext } from "../lib/i18n.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * All but a stand-in who is seated as the match ends, and so never plays.
 * @param {MatchEvent[]} events
 */
export function worthTelling(events) {
  const endsPlay = ["match_ended", "match_aborted"];
  return events.filter((event, at) => event.type !== "stand_in_seated" || !endsPlay.includes(events[at + 1]?.type));
}

/**
 * @param {MatchEvent} event
 * @param {Cast} cast
 * @returns {string | null}
 */
export function sentenceFor(event, cast) {
  const name = "seat" in event && event.seat !== null ? cast.subject(event.seat) : "";
  switch (event.type) {
    case "round_dealt":
      return gettext("Round %(round)s. %(name)s dealt.", { round: event.round, name: cast.subject(event.dealer) });
    case "card_turned_up":
      return gettext("%(card)s was turned up.", { card: cardName(event.card) });
    case "pile_shuffled":
      return gettext("The draw pile was shuffled.");
    case "color_chosen":
      return gettext("%(name)s named %(color)s.", { name, color: colorName(event.color) });
    case "card_played":
      return playSentence(event, cast);
    case "cards_drawn":
      if (event.cards?.length)
        return gettext("%(name)s drew %(cards)s.", { name, cards: listOf(event.cards.map((card) => cardName(card))) });
      if (!event.count) return gettext("%(name)s found no card left to draw.", { name });
      return ngettext("%(name)s drew a card.", "%(name)s drew %(count)s cards.", event.count, { name });
    case "passed":
      return gettext("%(name)s passed.", { name });
    case "seat_skipped":
      return gettext("%(name)s lost a turn.", { name });
    case "direction_changed":
      return event.direction === 1 ? gettext("Play goes clockwise.") : gettext("Play goes counter-clockwise.");
    case "hands_moved":
      if (event.target !== null) {
        return gettext("%(name)s swapped hands with %(other)s.", { name, other: cast.object(event.target) });
      }
      return event.how === "rotate" ? gettext("Every hand moved along.") : gettext("All hands were shuffled together.");
    case "penalty_raised":
      return gettext("The penalty is %(count)s cards, on %(name)s.", {
        count: event.count,
        name: cast.object(event.seat),
      });
    case "challenged":
      return challengeSentence(event, cast);
    case "uno_called":
      return gettext("%(name)s called UNO!", { name });
    case "uno_caught":
      return gettext("%(name)s caught %(other)s not calling UNO.", { name, other: cast.object(event.target) });
    case "round_ended":
      return roundSentence(event, cast);
    case "timed_out":
      return gettext("%(name)s ran out of time.", { name });
    case "stand_in_seated":
      return gettext("A bot is standing in for %(name)s.", { name: cast.object(event.seat) });
    case "player_returned":
      return gettext("%(name)s came back.", { name });
    case "forfeited":
      return forfeitSentence(event, cast);
    case "match_paused":
      return gettext("%(name)s paused the match.", { name });
    case "match_resumed":
      return gettext("The match goes on.");
    case "clock_extended":
      return gettext("A moderator put more time on the clock.");
    case "result_annulled":
      return gettext("A moderator annulled the result.");
    case "match_ended":
      return gettext("%(names)s won the match.", { names: listOf(event.winners.map((seat) => cast.subject(seat))) });
    case "match_aborted":
      return abortSentence(event.reason);
    default:
      return null;
  }
}

/**
 * @param {MatchEvent} event
 * @param {Cast} cast
 * @returns {string | null}
 */
export function calloutFor(event, cast) {
  switch (event.type) {
    case "card_played":
      if (event.jump_in) return gettext("%(name)s jumped in!", { name: cast.subject(event.seat) });
      if (!event.color || !faceOf(event.card).names_color) return null;
      return ruleOf(event.card) || gettext("%(color)s now", { color: colorName(event.color) });
    case "color_chosen":
      return gettext("%(color)s now", { color: colorName(event.color) });
    case "cards_drawn":
      if (event.count < 2) return null;
      return gettext("%(name)s drew %(count)s", { name: cast.subject(event.seat), count: event.count });
    case "direction_changed":
      return gettext("Reverse!");
    case "challenged":
      return event.bluff ? gettext("Challenged: a bluff!") : gettext("Challenged: no bluff!");
    case "uno_caught":
      return gettext("Caught without UNO!");
    case "seat_skipped":
    case "hands_moved":
    case "pile_shuffled":
    case "timed_out":
    case "forfeited":
      return sentenceFor(event, cast);
    default:
      return null;
  }
}

/**
 * @param {RoundResult} result
 * @param {Cast} cast
 */
export function roundSentence(result, cast) {
  const name = cast.subject(result.winner);
  return result.blocked
    ? gettext("Nobody could move. %(name)s won the round with the lightest hand.", { name })
    : gettext("%(name)s won the round.", { name });
}

/**
 * @param {EventOf<"card_played">} play
 * @param {Cast} cast
 */
function playSentence(play, cast) {
  const values = { name: cast.subject(play.seat), card: cardName(play.card) };
  if (play.jump_in) return gettext("%(name)s jumped in with %(card)s.", values);
  if (!play.color || !faceOf(play.card).names_color) return gettext("%(name)s played %(card)s.", values);
  return gettext("%(name)s played %(card)s and named %(color)s.", { ...values, color: colorName(play.color) });
}

/**
 * @param {EventOf<"challenged">} challenge
 * @param {Cast} cast
 */
function challengeSentence(challenge, cast) {
  const values = { name: cast.subject(challenge.seat), other: cast.object(challenge.target) };
  return challenge.bluff
    ? gettext("%(name)s challenged %(other)s: it was a bluff.", values)
    : gettext("%(name)s challenged %(other)s: it was no bluff.", values);
}

/** @param {Card[]} hand */
export function handSentence(hand) {
  return gettext("The hand was %(cards)s.", { cards: listOf(hand.map((card) => cardName(card))) });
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

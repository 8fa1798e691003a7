// Events as whole sentences, for the list of moves and for screen readers.
// What the viewer does or suffers has a sentence of its own: other languages cannot put "you" in a name's place.

import { catalogue } from "../cards/catalogue.js";
import { cardName, cardNames, colorName } from "../cards/names.js";
import { gettext } from "../lib/i18n.js";
import { abortSentence, forfeitSentence, knockOutSentence, roundSentence, winSentence } from "./endings.js";
import {
  catchSentence,
  challengeSentence,
  discardSentence,
  drawSentence,
  matchSentence,
  penaltySentence,
  playSentence,
  pressSentence,
  shotSentence,
  swapSentence,
} from "./move-sentences.js";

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
 * While a stand-in holds the viewer's seat, the play is the stand-in's and the rest is still the viewer's.
 * @param {MatchEvent} event
 * @param {Cast} cast
 * @param {boolean} hasStandIn
 */
export function castFor(event, cast, hasStandIn) {
  const isOwn = ["stand_in_seated", "player_returned", "forfeited", "match_paused", "match_ended"].includes(event.type);
  if (event.type === "seat_changed_hands") return cast;
  return hasStandIn && !isOwn ? cast.asOf(event.seq).withStandIn() : cast.asOf(event.seq);
}

/**
 * @param {MatchEvent} event
 * @param {Cast} cast
 * @returns {string | null}
 */
export function sentenceFor(event, cast) {
  const seat = "seat" in event ? event.seat : null;
  const isMe = seat !== null && seat === cast.me;
  const name = seat === null ? "" : cast.name(seat);
  const { call } = catalogue();
  switch (event.type) {
    case "round_dealt": {
      const values = { round: event.round, name: cast.name(event.dealer) };
      return event.dealer === cast.me
        ? gettext("Round %(round)s. You dealt.", values)
        : gettext("Round %(round)s. %(name)s dealt.", values);
    }
    case "position_set":
      return gettext("Round %(round)s. Practice begins from a given position.", { round: event.round });
    case "card_turned_up":
      return gettext("%(card)s was turned up.", { card: cardName(event.card) });
    case "pile_shuffled":
      return gettext("The draw pile was shuffled.");
    case "color_chosen": {
      const values = { name, color: colorName(event.color) };
      return isMe ? gettext("You named %(color)s.", values) : gettext("%(name)s named %(color)s.", values);
    }
    case "card_played":
      return playSentence(event, cast);
    case "cards_drawn":
      return catalogue().launcher.length ? shotSentence(event, cast) : drawSentence(event, cast);
    case "launcher_pressed":
      return pressSentence(event, cast);
    case "cards_discarded":
      return discardSentence(event, cast);
    case "table_flipped":
      return event.side === "dark"
        ? gettext("The table turned to the dark side, with %(card)s on top.", { card: cardName(event.top, "dark") })
        : gettext("The table turned to the light side, with %(card)s on top.", { card: cardName(event.top, "light") });
    case "row_filled":
      return gettext("The row was filled with %(cards)s.", { cards: cardNames(event.cards) });
    case "row_matched":
      return matchSentence(event, cast);
    case "card_placed": {
      const values = { name, card: cardName(event.card) };
      return isMe
        ? gettext("You placed %(card)s in the row.", values)
        : gettext("%(name)s placed %(card)s in the row.", values);
    }
    case "seat_went_out":
      // Translators: To go out is to play one's last card, which is good.
      return isMe ? gettext("You went out.") : gettext("%(name)s went out.", { name });
    case "seat_knocked_out":
      return knockOutSentence(event, cast);
    case "passed":
      if (catalogue().layout !== "row") return isMe ? gettext("You passed.") : gettext("%(name)s passed.", { name });
      return isMe ? gettext("You finished matching.") : gettext("%(name)s finished matching.", { name });
    case "seat_skipped":
      return isMe ? gettext("You lost a turn.") : gettext("%(name)s lost a turn.", { name });
    case "direction_changed":
      return event.direction === 1 ? gettext("Play goes clockwise.") : gettext("Play goes counter-clockwise.");
    case "hands_moved":
      return swapSentence(event, cast);
    case "penalty_raised":
      return penaltySentence(event, cast);
    case "challenged":
      return challengeSentence(event, cast);
    case "uno_readied":
      // Bots and the server send the call with every move that could need it, which is no news.
      return isMe && !event.automatic ? gettext("You got ready to call %(call)s.", { call }) : null;
    case "uno_called":
      // Translators: %(call)s is always the word that players shout: UNO, Dos or Last card.
      return isMe ? gettext("You called %(call)s!", { call }) : gettext("%(name)s called %(call)s!", { name, call });
    case "uno_caught":
      return catchSentence(event, cast);
    case "round_ended":
      return roundSentence(event, cast);
    case "timed_out":
      return isMe ? gettext("You ran out of time.") : gettext("%(name)s ran out of time.", { name });
    case "time_called":
      return event.seats.length ? gettext("Time is up. Everyone has one last turn.") : gettext("Time is up.");
    case "stand_in_seated":
      return isMe ? gettext("A bot is standing in for you.") : gettext("A bot is standing in for %(name)s.", { name });
    case "player_returned":
      return isMe ? gettext("You came back.") : gettext("%(name)s came back.", { name });
    case "seat_changed_hands":
      return handoverSentence(event.seat, event.seq, cast);
    case "forfeited":
      return forfeitSentence(event, cast);
    case "match_paused":
      return isMe ? gettext("You paused the match.") : gettext("%(name)s paused the match.", { name });
    case "match_resumed":
      return gettext("The match goes on.");
    case "clock_extended":
      return gettext("A moderator put more time on the clock.");
    case "result_annulled":
      return gettext("A moderator annulled the result.");
    case "match_ended":
      return winSentence(event, cast);
    case "match_aborted":
      return abortSentence(event.reason);
    default:
      return null;
  }
}

/**
 * @param {number} seat
 * @param {number} seq
 * @param {Cast} cast
 */
export function handoverSentence(seat, seq, cast) {
  // The event can come before the names do.
  if (!cast.formerHolders.some((holder) => holder.until === seq)) return gettext("A seat changed hands.");
  const [after, values] = [cast.asOf(seq), { other: cast.asOf(seq - 1).name(seat) }];
  return after.me === seat
    ? gettext("You took over from %(other)s.", values)
    : gettext("%(name)s took over from %(other)s.", { ...values, name: after.name(seat) });
}

/** @param {Card[]} hand */
export function handSentence(hand) {
  return gettext("The hand was %(cards)s.", { cards: cardNames(hand) });
}

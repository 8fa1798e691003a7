// Events as whole sentences, for the list of moves and for screen readers.

import { catalogue, faceOf } from "../cards/catalogue.js";
import { cardName, colorName } from "../cards/names.js";
import { gettext, listOf, ngettext } from "../lib/i18n.js";
import { abortSentence, forfeitSentence, roundSentence } from "./endings.js";
import { lastsUntilColor } from "./moves.js";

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
  const name = "seat" in event && event.seat !== null ? cast.subject(event.seat) : "";
  const { call } = catalogue();
  switch (event.type) {
    case "round_dealt":
      return gettext("Round %(round)s. %(name)s dealt.", { round: event.round, name: cast.subject(event.dealer) });
    case "position_set":
      return gettext("Round %(round)s. Practice begins from a given position.", { round: event.round });
    case "card_turned_up":
      return gettext("%(card)s was turned up.", { card: cardName(event.card) });
    case "pile_shuffled":
      return gettext("The draw pile was shuffled.");
    case "color_chosen":
      return gettext("%(name)s named %(color)s.", { name, color: colorName(event.color) });
    case "card_played":
      return playSentence(event, cast);
    case "cards_drawn":
      return catalogue().launcher.length ? shotSentence(event, cast) : drawSentence(event, cast);
    case "launcher_pressed":
      return event.shot
        ? gettext("%(name)s pressed the launcher.", { name })
        : gettext("%(name)s pressed the launcher, and nothing came out.", { name });
    case "cards_discarded":
      if (event.cards) return gettext("%(name)s also discarded %(cards)s.", { name, cards: cardNames(event.cards) });
      return ngettext("%(name)s discarded one more card.", "%(name)s discarded %(count)s more cards.", event.count, {
        name,
      });
    case "table_flipped":
      return event.side === "dark"
        ? gettext("The table turned to the dark side, with %(card)s on top.", { card: cardName(event.top, "dark") })
        : gettext("The table turned to the light side, with %(card)s on top.", { card: cardName(event.top, "light") });
    case "row_filled":
      return gettext("The row was filled with %(cards)s.", { cards: cardNames(event.cards) });
    case "row_matched":
      return matchSentence(event, cast);
    case "card_placed":
      return gettext("%(name)s placed %(card)s in the row.", { name, card: cardName(event.card) });
    case "seat_went_out":
      return gettext("%(name)s went out.", { name });
    case "seat_knocked_out":
      return gettext("%(count)s cards put %(name)s out of the round.", {
        count: catalogue().hand_limit ?? 0,
        name: cast.object(event.seat),
      });
    case "passed":
      return catalogue().layout === "row"
        ? gettext("%(name)s finished matching.", { name })
        : gettext("%(name)s passed.", { name });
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
      return penaltySentence(event, cast);
    case "challenged":
      return challengeSentence(event, cast);
    case "uno_readied":
      // Bots and the server send the call with every move that could need it, which is no news.
      if (event.seat !== cast.me || event.automatic) return null;
      return gettext("%(name)s got ready to call %(call)s.", { name, call });
    case "uno_called":
      return gettext("%(name)s called %(call)s!", { name, call });
    case "uno_caught":
      return gettext("%(name)s caught %(other)s not calling %(call)s.", {
        name,
        call,
        other: cast.object(event.target),
      });
    case "round_ended":
      return roundSentence(event, cast);
    case "timed_out":
      return gettext("%(name)s ran out of time.", { name });
    case "time_called":
      return event.seats.length ? gettext("Time is up. Everyone has one last turn.") : gettext("Time is up.");
    case "stand_in_seated":
      return gettext("A bot is standing in for %(name)s.", { name: cast.object(event.seat) });
    case "player_returned":
      return gettext("%(name)s came back.", { name });
    case "seat_changed_hands":
      return handoverSentence(event.seat, event.seq, cast);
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

/**
 * @param {EventOf<"card_played">} play
 * @param {Cast} cast
 */
function playSentence({ seat, card, color, target, jump_in }, cast) {
  const { names_color, effect } = faceOf(card);
  const isAimed = effect === "target_draws" && target !== null;
  const values = {
    name: cast.subject(seat),
    card: cardName(card),
    color: color ? colorName(color) : "",
    other: isAimed ? cast.object(target) : "",
  };
  if (jump_in) return gettext("%(name)s jumped in with %(card)s.", values);
  if (isAimed && names_color) return gettext("%(name)s played %(card)s on %(other)s and named %(color)s.", values);
  if (isAimed) return gettext("%(name)s played %(card)s on %(other)s.", values);
  if (names_color) return gettext("%(name)s played %(card)s and named %(color)s.", values);
  return gettext("%(name)s played %(card)s.", values);
}

/**
 * @param {EventOf<"cards_drawn">} draw
 * @param {Cast} cast
 */
function drawSentence({ seat, count, cards, reason }, cast) {
  const values = { name: cast.subject(seat), cards: cardNames(cards ?? []) };
  if (!count) return gettext("%(name)s found no card left to draw.", values);
  if (reason === "roulette") return gettext("%(name)s drew face up: %(cards)s.", values);
  if (cards) return gettext("%(name)s drew %(cards)s.", values);
  return ngettext("%(name)s drew a card.", "%(name)s drew %(count)s cards.", count, values);
}

/**
 * @param {EventOf<"cards_drawn">} shot
 * @param {Cast} cast
 */
function shotSentence({ seat, count, cards }, cast) {
  const values = { name: cast.object(seat), cards: cardNames(cards ?? []) };
  if (!count) return gettext("The launcher had no card left to fire.");
  if (cards) return gettext("The launcher fired %(cards)s at %(name)s.", values);
  return ngettext(
    "The launcher fired a card at %(name)s.",
    "The launcher fired %(count)s cards at %(name)s.",
    count,
    values,
  );
}

/**
 * @param {EventOf<"row_matched">} match
 * @param {Cast} cast
 */
function matchSentence(match, cast) {
  const values = { name: cast.subject(match.seat), card: cardName(match.card), cards: cardNames(match.with) };
  return match.bonus
    ? gettext("%(name)s matched %(card)s with %(cards)s, and earned a bonus.", values)
    : gettext("%(name)s matched %(card)s with %(cards)s.", values);
}

/**
 * @param {EventOf<"penalty_raised">} penalty
 * @param {Cast} cast
 */
function penaltySentence({ seat, count, kind }, cast) {
  const values = { name: cast.object(seat) };
  if (lastsUntilColor(kind)) return gettext("The penalty, on %(name)s, is to draw until that color comes.", values);
  return catalogue().launcher.length
    ? ngettext(
        "The penalty is one press, on %(name)s.",
        "The penalty is %(count)s presses, on %(name)s.",
        count,
        values,
      )
    : ngettext("The penalty is one card, on %(name)s.", "The penalty is %(count)s cards, on %(name)s.", count, values);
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
  return gettext("The hand was %(cards)s.", { cards: cardNames(hand) });
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return listOf(cards.map((card) => cardName(card)));
}

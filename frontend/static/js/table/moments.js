// What kind of moment an event is, for one viewer. Each kind has a tune in tunes.js and a movement in effects.js.

import { faceOf } from "../cards/catalogue.js";
import { arePartners } from "./teams.js";

const BIG_PENALTY = 4;

const OF_EVENT = /** @type {const} */ ({
  round_dealt: "deal",
  position_set: "deal",
  card_turned_up: "turn_up",
  row_filled: "turn_up",
  pile_shuffled: "reshuffle",
  color_chosen: "wild",
  card_placed: "place",
  cards_discarded: "discard_all",
  passed: "pass",
  seat_skipped: "skip",
  direction_changed: "reverse",
  table_flipped: "flip",
  uno_called: "call",
  uno_caught: "catch",
  seat_went_out: "went_out",
  seat_knocked_out: "knockout",
  timed_out: "time_out",
  time_called: "time_up",
  forfeited: "leave",
  stand_in_seated: "stand_in",
  player_returned: "arrive",
  seat_changed_hands: "arrive",
  match_aborted: "no_result",
  result_annulled: "no_result",
});

// The other effects show in events of their own, which follow the card.
const OF_EFFECT = /** @type {const} */ ({
  skip_everyone: "skip_everyone",
  draw_color: "big_penalty",
  pass_penalty: "deflect",
  return_penalty: "deflect",
  everyone_draws: "everyone_draws",
  roulette: "roulette",
});

/** @typedef {NonNullable<ReturnType<typeof momentOf>>} Moment */

/**
 * @param {MatchEvent} event
 * @param {View} view The one that the event leads to.
 */
export function momentOf(event, view) {
  switch (event.type) {
    case "card_played":
      return ofPlay(event);
    case "cards_drawn":
      return event.reason === "turn" ? "draw" : "pay";
    case "hands_moved":
      return event.how;
    case "challenged":
      return event.bluff ? "challenge_won" : "challenge_lost";
    case "launcher_pressed":
      return event.shot ? "shot" : "click";
    case "row_matched":
      return event.bonus ? "bonus" : "match";
    case "turn_began":
      return event.seat === view.seat && !view.stand_ins.includes(event.seat) ? "my_turn" : null;
    case "uno_readied":
      return event.seat === view.seat && !event.automatic ? "ready" : null;
    case "round_ended":
    case "match_ended":
      return ofEnding(event, view);
    default:
      return Object.hasOwn(OF_EVENT, event.type) ? OF_EVENT[/** @type {keyof typeof OF_EVENT} */ (event.type)] : null;
  }
}

/** @param {EventOf<"card_played">} play */
function ofPlay({ card, side, jump_in }) {
  const { effect, amount, names_color } = faceOf(card, side ?? "light");
  if (jump_in) return "jump_in";
  if (Object.hasOwn(OF_EFFECT, effect)) return OF_EFFECT[/** @type {keyof typeof OF_EFFECT} */ (effect)];
  if (["penalty", "reverse_penalty", "target_draws"].includes(effect)) {
    return amount >= BIG_PENALTY ? "big_penalty" : "penalty";
  }
  return names_color ? "wild" : "play";
}

/**
 * @param {EventOf<"round_ended" | "match_ended">} ending
 * @param {View} view
 */
function ofEnding(ending, view) {
  const me = view.seat;
  if (ending.type === "match_ended") {
    if (me === null) return "watched";
    if (!ending.winners.includes(me)) return "lost";
    return ending.winners.some((seat) => arePartners(me, seat, view)) ? "team_won" : "won";
  }
  if (me === null || view.forfeits.includes(me)) return "round_watched";
  return ending.winner === me || arePartners(me, ending.winner, view) ? "round_won" : "round_lost";
}

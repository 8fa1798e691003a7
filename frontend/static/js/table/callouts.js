// Events in a few words, for the middle of the table.

import { catalogue, faceOf } from "../cards/catalogue.js";
import { ruleOf } from "../cards/custom.js";
import { cardName, colorName } from "../cards/names.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { sentenceFor } from "./narration.js";

/** @typedef {import("./cast.js").Cast} Cast */

// What these do shows in no event of its own, or not at once.
const NAMED_ALOUD = ["skip_everyone", "roulette", "discard_all"];

/** The edition's call, as it is shouted. */
export function shout() {
  return gettext("%(call)s!", { call: catalogue().call });
}

/**
 * @param {MatchEvent} event
 * @param {Cast} cast
 * @returns {string | null}
 */
export function calloutFor(event, cast) {
  switch (event.type) {
    case "card_played":
      return playCallout(event, cast);
    case "color_chosen":
      // Translators: The color or suit that has to be played from now on.
      return gettext("%(color)s now", { color: colorName(event.color) });
    case "cards_drawn":
      return event.count < 2 ? null : drawCallout(event, cast);
    case "launcher_pressed":
      // Translators: The sound of the launcher, when it fires no card.
      return event.shot ? null : gettext("Click. Nothing!");
    case "table_flipped":
      return event.side === "dark" ? gettext("The dark side!") : gettext("The light side!");
    case "row_matched":
      if (!event.bonus) return null;
      return event.with.length > 1 ? gettext("Double color match!") : gettext("Color match!");
    case "direction_changed":
      return gettext("Reverse!");
    case "challenged":
      return event.bluff ? gettext("Challenged: a bluff!") : gettext("Challenged: no bluff!");
    case "uno_caught":
      return gettext("Caught without %(call)s!", { call: catalogue().call });
    case "seat_skipped":
    case "seat_went_out":
    case "seat_knocked_out":
    case "hands_moved":
    case "pile_shuffled":
    case "timed_out":
    case "time_called":
    case "forfeited":
      return sentenceFor(event, cast);
    default:
      return null;
  }
}

/**
 * @param {EventOf<"card_played">} play
 * @param {Cast} cast
 */
function playCallout({ seat, card, color, jump_in }, cast) {
  const { effect, names_color } = faceOf(card);
  if (jump_in) {
    return seat === cast.me ? gettext("You jumped in!") : gettext("%(name)s jumped in!", { name: cast.name(seat) });
  }
  if (NAMED_ALOUD.includes(effect)) return gettext("%(card)s!", { card: cardName(card) });
  if (!names_color || !color) return null;
  return ruleOf(card) || gettext("%(color)s now", { color: colorName(color) });
}

/**
 * @param {EventOf<"cards_drawn">} draw
 * @param {Cast} cast
 */
function drawCallout({ seat, count }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat) };
  if (catalogue().launcher.length) {
    return isMe
      ? ngettext("%(count)s card for you!", "%(count)s cards for you!", count)
      : ngettext("%(count)s card for %(name)s!", "%(count)s cards for %(name)s!", count, values);
  }
  return isMe
    ? ngettext("You drew %(count)s", "You drew %(count)s", count)
    : ngettext("%(name)s drew %(count)s", "%(name)s drew %(count)s", count, values);
}

// The moves that can be told in several ways, each of others and of the viewer.

import { catalogue, faceOf } from "../cards/catalogue.js";
import { cardName, cardNames, colorName } from "../cards/names.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { lastsUntilColor } from "./moves.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * @param {EventOf<"card_played">} play
 * @param {Cast} cast
 */
export function playSentence({ seat, card, color, target, jump_in }, cast) {
  const isMe = seat === cast.me;
  const { names_color, effect } = faceOf(card);
  const values = {
    name: cast.name(seat),
    card: cardName(card),
    color: color ? colorName(color) : "",
    other: cast.name(target ?? seat),
  };
  const isAimed = effect === "target_draws" && target !== null;
  if (jump_in) {
    return isMe
      ? gettext("You jumped in with %(card)s.", values)
      : gettext("%(name)s jumped in with %(card)s.", values);
  }
  if (isAimed && names_color) {
    if (target === cast.me) return gettext("%(name)s played %(card)s on you and named %(color)s.", values);
    return isMe
      ? gettext("You played %(card)s on %(other)s and named %(color)s.", values)
      : gettext("%(name)s played %(card)s on %(other)s and named %(color)s.", values);
  }
  if (isAimed) {
    if (target === cast.me) return gettext("%(name)s played %(card)s on you.", values);
    return isMe
      ? gettext("You played %(card)s on %(other)s.", values)
      : gettext("%(name)s played %(card)s on %(other)s.", values);
  }
  if (names_color) {
    return isMe
      ? gettext("You played %(card)s and named %(color)s.", values)
      : gettext("%(name)s played %(card)s and named %(color)s.", values);
  }
  return isMe ? gettext("You played %(card)s.", values) : gettext("%(name)s played %(card)s.", values);
}

/**
 * @param {EventOf<"cards_drawn">} draw
 * @param {Cast} cast
 */
export function drawSentence({ seat, count, cards, reason }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), cards: cardNames(cards ?? []) };
  if (!count) {
    return isMe ? gettext("You found no card left to draw.") : gettext("%(name)s found no card left to draw.", values);
  }
  if (reason === "roulette") {
    return isMe
      ? gettext("You drew face up: %(cards)s.", values)
      : gettext("%(name)s drew face up: %(cards)s.", values);
  }
  // Translators: %(cards)s is a list of the cards' names.
  if (cards) return isMe ? gettext("You drew %(cards)s.", values) : gettext("%(name)s drew %(cards)s.", values);
  if (count === 1) return isMe ? gettext("You drew a card.") : gettext("%(name)s drew a card.", values);
  return isMe
    ? ngettext("You drew %(count)s card.", "You drew %(count)s cards.", count)
    : ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count, values);
}

/**
 * @param {EventOf<"launcher_pressed">} press
 * @param {Cast} cast
 */
export function pressSentence({ seat, shot }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat) };
  if (shot) return isMe ? gettext("You pressed the launcher.") : gettext("%(name)s pressed the launcher.", values);
  return isMe
    ? gettext("You pressed the launcher, and nothing came out.")
    : gettext("%(name)s pressed the launcher, and nothing came out.", values);
}

/**
 * @param {EventOf<"cards_drawn">} shot
 * @param {Cast} cast
 */
export function shotSentence({ seat, count, cards }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), cards: cardNames(cards ?? []) };
  if (!count) return gettext("The launcher had no card left to fire.");
  if (cards) {
    return isMe
      ? gettext("The launcher fired %(cards)s at you.", values)
      : gettext("The launcher fired %(cards)s at %(name)s.", values);
  }
  return isMe
    ? ngettext("The launcher fired %(count)s card at you.", "The launcher fired %(count)s cards at you.", count)
    : ngettext(
        "The launcher fired %(count)s card at %(name)s.",
        "The launcher fired %(count)s cards at %(name)s.",
        count,
        values,
      );
}

/**
 * @param {EventOf<"cards_discarded">} discard
 * @param {Cast} cast
 */
export function discardSentence({ seat, count, cards }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), cards: cardNames(cards ?? []) };
  if (cards) {
    return isMe
      ? gettext("You also discarded %(cards)s.", values)
      : gettext("%(name)s also discarded %(cards)s.", values);
  }
  return isMe
    ? ngettext("You discarded %(count)s more card.", "You discarded %(count)s more cards.", count)
    : ngettext("%(name)s discarded %(count)s more card.", "%(name)s discarded %(count)s more cards.", count, values);
}

/**
 * @param {EventOf<"row_matched">} match
 * @param {Cast} cast
 */
export function matchSentence({ seat, card, with: cards, bonus }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), card: cardName(card), cards: cardNames(cards) };
  if (bonus) {
    return isMe
      ? gettext("You matched %(card)s with %(cards)s, and earned a bonus.", values)
      : gettext("%(name)s matched %(card)s with %(cards)s, and earned a bonus.", values);
  }
  return isMe
    ? gettext("You matched %(card)s with %(cards)s.", values)
    : gettext("%(name)s matched %(card)s with %(cards)s.", values);
}

/**
 * @param {EventOf<"hands_moved">} swap
 * @param {Cast} cast
 */
export function swapSentence({ seat, target, how }, cast) {
  if (target === null) {
    return how === "rotate" ? gettext("Every hand moved along.") : gettext("All hands were shuffled together.");
  }
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), other: cast.name(target) };
  if (target === cast.me) return gettext("%(name)s swapped hands with you.", values);
  return isMe
    ? gettext("You swapped hands with %(other)s.", values)
    : gettext("%(name)s swapped hands with %(other)s.", values);
}

/**
 * @param {EventOf<"penalty_raised">} penalty
 * @param {Cast} cast
 */
export function penaltySentence({ seat, count, kind }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat) };
  if (lastsUntilColor(kind)) {
    return isMe
      ? gettext("The penalty, on you, is to draw until that color comes.")
      : gettext("The penalty, on %(name)s, is to draw until that color comes.", values);
  }
  if (catalogue().launcher.length) {
    return isMe
      ? ngettext("The penalty is %(count)s press, on you.", "The penalty is %(count)s presses, on you.", count)
      : ngettext(
          "The penalty is %(count)s press, on %(name)s.",
          "The penalty is %(count)s presses, on %(name)s.",
          count,
          values,
        );
  }
  return isMe
    ? ngettext("The penalty is %(count)s card, on you.", "The penalty is %(count)s cards, on you.", count)
    : ngettext(
        "The penalty is %(count)s card, on %(name)s.",
        "The penalty is %(count)s cards, on %(name)s.",
        count,
        values,
      );
}

/**
 * @param {EventOf<"challenged">} challenge
 * @param {Cast} cast
 */
export function challengeSentence({ seat, target, bluff }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), other: cast.name(target) };
  if (bluff) {
    if (target === cast.me) return gettext("%(name)s challenged you: it was a bluff.", values);
    return isMe
      ? gettext("You challenged %(other)s: it was a bluff.", values)
      : gettext("%(name)s challenged %(other)s: it was a bluff.", values);
  }
  if (target === cast.me) return gettext("%(name)s challenged you: it was no bluff.", values);
  return isMe
    ? gettext("You challenged %(other)s: it was no bluff.", values)
    : gettext("%(name)s challenged %(other)s: it was no bluff.", values);
}

/**
 * @param {EventOf<"uno_caught">} caught
 * @param {Cast} cast
 */
export function catchSentence({ seat, target }, cast) {
  const isMe = seat === cast.me;
  const values = { name: cast.name(seat), other: cast.name(target), call: catalogue().call };
  if (target === cast.me) return gettext("%(name)s caught you not calling %(call)s.", values);
  return isMe
    ? gettext("You caught %(other)s not calling %(call)s.", values)
    : gettext("%(name)s caught %(other)s not calling %(call)s.", values);
}

import { catalogue } from "../cards/catalogue.js";
import { cardName, cardNames, colorName } from "../cards/names.js";
import { gettext, pgettext } from "../lib/i18n.js";

/**
 * A move as an instruction, such as "Play Red 7".
 * @param {Command} move
 * @param {import("./cast.js").Cast} cast
 */
export function moveInWords(move, cast) {
  const { type, card, color, target } = move;
  const values = {
    card: card ? cardName(card) : "",
    cards: cardNames(move.with ?? []),
    color: color ? colorName(color) : "",
    name: typeof target === "number" ? cast.name(target) : "",
  };
  if (type === "draw")
    return catalogue().launcher.length ? gettext("Press the launcher") : pgettext("verb: take a card", "Draw");
  if (type === "pass") return catalogue().layout === "row" ? gettext("Stop matching") : gettext("Pass");
  if (type === "challenge") return pgettext("verb: doubt a wild draw card", "Challenge");
  // Translators: A move: to choose this color or suit.
  if (type === "choose_color") return gettext("Name %(color)s", values);
  if (type === "match") return gettext("Match %(card)s with %(cards)s", values);
  if (type === "place") return gettext("Place %(card)s in the row", values);
  if (move.more) return gettext("Play %(card)s, and another of its kind after it", values);
  if (values.name && color) return gettext("Play %(card)s on %(name)s, naming %(color)s", values);
  if (values.name) return gettext("Play %(card)s on %(name)s", values);
  return color ? gettext("Play %(card)s, naming %(color)s", values) : gettext("Play %(card)s", values);
}

import { cardName, colorName } from "../cards/names.js";
import { gettext } from "../lib/i18n.js";

/**
 * A move as an instruction, such as "Play Red 7".
 * @param {Command} move
 * @param {import("./cast.js").Cast} cast
 */
export function moveInWords({ type, card, color, target }, cast) {
  const values = {
    card: card ? cardName(card) : "",
    color: color ? colorName(color) : "",
    name: typeof target === "number" ? cast.name(target) : "",
  };
  if (type === "draw") return gettext("Draw");
  if (type === "pass") return gettext("Pass");
  if (type === "challenge") return gettext("Challenge");
  if (type === "choose_color") return gettext("Name %(color)s", values);
  if (values.name && color) return gettext("Play %(card)s on %(name)s, naming %(color)s", values);
  if (values.name) return gettext("Play %(card)s on %(name)s", values);
  return color ? gettext("Play %(card)s, naming %(color)s", values) : gettext("Play %(card)s", values);
}

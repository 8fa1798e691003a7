// Partners sit opposite, and the teams have the names that the lobby gave them.

import { gettext } from "../lib/i18n.js";

/**
 * @param {number} seat
 * @param {View} view
 */
export function teamName(seat, { rules }) {
  if (!rules.teams) return "";
  return seat % 2 ? gettext("Team B") : gettext("Team A");
}

/**
 * @param {number | null} one
 * @param {number | null} other
 * @param {View} view
 */
export function arePartners(one, other, { rules }) {
  return rules.teams && one !== null && other === (one + 2) % 4;
}

/**
 * Two partners are ahead of the losing team, but it came second.
 * @param {number} seat
 * @param {View} view
 */
export function shownPlace(seat, { places, rules }) {
  return rules.teams && places[seat] > 2 ? 2 : places[seat];
}

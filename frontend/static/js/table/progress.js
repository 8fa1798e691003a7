import { gettext } from "../lib/i18n.js";

/**
 * How far a match has come, for the table's heading.
 * @param {View} view
 */
export function progressOf({ round, rules }) {
  const values = { round: Math.max(round, 1), rounds: rules.rounds, target: rules.target };
  if (rules.rounds) return gettext("Round %(round)s of %(rounds)s", values);
  if (!rules.target) return gettext("One round");
  // Translators: %(target)s is the score that ends the match. With "lowest", the lowest total then wins.
  return rules.scoring === "lowest_wins"
    ? gettext("Round %(round)s · lowest at %(target)s", values)
    : gettext("Round %(round)s · to %(target)s", values);
}

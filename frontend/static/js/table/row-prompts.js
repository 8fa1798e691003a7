// The steps of a turn at a row, in words.

import { cardName } from "../cards/names.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { canChoose, movesIn } from "./moves.js";
import { matchesOpenTo, movesMadeBy } from "./selection.js";

/**
 * The step that the seat on turn has reached, for everyone to see.
 * @param {View} view
 */
export function stepOf({ progress }) {
  if (progress.has_passed) return gettext("Place a bonus");
  if (progress.has_matched) return gettext("Match again or finish");
  return progress.has_drawn ? gettext("Match or place") : gettext("Match or draw");
}

/**
 * What to tell the player on turn.
 * @param {View} view
 * @param {import("./selection.js").Selection} selection
 */
export function rowPromptFor(view, selection) {
  if (selection.inRow || selection.cards.length) return whatIsMissing(selection, movesIn(view));
  const { has_passed, has_matched, has_drawn, bonuses } = view.progress;
  const canMatch = canChoose(view, "match");
  if (has_passed) {
    if (bonuses === 1) return gettext("Bonus! Place any card in the row.");
    return ngettext("Bonus! Place %(count)s card in the row.", "Bonus! Place %(count)s cards in the row.", bonuses);
  }
  if (has_matched) return canMatch ? gettext("Match again, or press Done.") : gettext("Nothing else matches.");
  if (has_drawn) {
    return canMatch ? gettext("Match, or place any card in the row.") : gettext("No match. Place any card in the row.");
  }
  return canMatch ? gettext("Your turn. Pick one or two cards, or draw.") : gettext("Your turn. No match, so draw.");
}

/**
 * @param {import("./selection.js").Selection} selection
 * @param {Command[]} moves
 */
function whatIsMissing(selection, moves) {
  const { inRow, cards } = selection;
  const { matches, place } = movesMadeBy(selection, moves);
  const canGrow = matchesOpenTo(selection, moves).length > matches.length;
  if (inRow && !cards.length) return gettext("Pick one or two cards for %(card)s.", { card: cardName(inRow) });
  if (matches.length > 1) return gettext("Now pick the card in the row.");
  if (matches.length) {
    const values = { card: cardName(matches[0].card ?? "") };
    return canGrow ? gettext("Match %(card)s, or add a card.", values) : gettext("That matches %(card)s.", values);
  }
  if (!canGrow) return gettext("Place it in the row?");
  return place ? gettext("Add a second card, or place this one.") : gettext("Add a second card.");
}

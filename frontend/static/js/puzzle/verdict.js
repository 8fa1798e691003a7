// How a puzzle ended: the solution, why it is one, and what that did for the solver.

import { cardElement } from "../cards/card.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { moveInWords } from "../table/advice.js";
import { cardsOf } from "../table/moves.js";

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleAnswer} answer
 * @param {import("../table/cast.js").Cast} cast
 */
export function showVerdict(puzzle, { status, explanation, solution, progress }, cast) {
  const root = find("#verdict");
  const isSolved = status === "solved";
  root.classList.toggle("solved", isSolved);
  setText(find("#verdict-title"), isSolved ? gettext("Solved!") : gettext("Not this time"));
  setText(find("#explanation"), explanation ?? "");
  find("#solution").replaceChildren(...(solution ?? []).map((move) => lineFor(move, puzzle.view.side, cast)));
  document.querySelector("#standing")?.replaceChildren(standingOf(progress, puzzle.day !== null));
  find("#again").hidden = isSolved;
  find(".table").classList.add("judged");
  root.hidden = false;
  // An open pane gives way, as it does to a score sheet.
  dispatchEvent(new Event("sheet-shown"));
  root.focus({ preventScroll: true });
}

/**
 * @param {Command} move
 * @param {Side | null} side
 * @param {import("../table/cast.js").Cast} cast
 */
function lineFor(move, side, cast) {
  const cards = cardsOf(move).map((card) => cardElement(card, side));
  return make("li", {}, make("span", { "aria-hidden": "true" }, ...cards), moveInWords(move, cast));
}

/**
 * @param {PuzzleProgress | null} progress
 * @param {boolean} isDaily
 */
function standingOf(progress, isDaily) {
  if (!progress) return gettext("Log in to keep a streak and a level.");
  if (isDaily && progress.streak) {
    return ngettext("Your streak is %(count)s day.", "Your streak is %(count)s days.", progress.streak);
  }
  const level = progress.level.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1 });
  return gettext("Your level is now %(level)s.", { level });
}

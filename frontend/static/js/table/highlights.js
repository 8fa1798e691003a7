// What stood out in a match, in words. Fetched only when one is over.

import { catalogue } from "../cards/catalogue.js";
import { fetchJson } from "../lib/api.js";
import { avatarOf } from "../lib/avatars.js";
import { make } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * @param {Cast} cast
 * @param {() => boolean} isStillShown
 */
export async function showHighlights(cast, isStillShown) {
  const list = document.querySelector(".highlights");
  if (!(list instanceof HTMLElement)) return;
  /** @type {{highlights: MatchHighlight[]}} */
  const { highlights } = await fetchJson(list.dataset.source ?? "");
  if (isStillShown())
    list.replaceChildren(...highlights.map((highlight) => itemFor(highlight, cast.asOf(highlight.seq))));
}

/**
 * @param {MatchHighlight} highlight
 * @param {Cast} cast
 */
function itemFor(highlight, cast) {
  const [title, sentence] = inWords(highlight, cast);
  const words = make("p", {}, make("strong", {}, title), " ", sentence);
  return make("li", {}, avatarOf(cast.table.seats[highlight.seat].face), words);
}

/**
 * @param {MatchHighlight} highlight
 * @param {Cast} cast
 * @returns {[title: string, sentence: string]}
 */
export function inWords({ kind, seat, other, count }, cast) {
  const values = { name: cast.name(seat), other: cast.name(other ?? seat), call: catalogue().call };
  const n = count ?? 0;
  switch (kind) {
    case "turnaround":
      return [
        gettext("Turned it around"),
        ngettext("%(name)s won from %(count)s point behind.", "%(name)s won from %(count)s points behind.", n, values),
      ];
    case "comeback":
      return [
        gettext("Comeback"),
        ngettext(
          "%(name)s held %(count)s card, and still went out first.",
          "%(name)s held %(count)s cards, and still went out first.",
          n,
          values,
        ),
      ];
    case "bluff_caught":
      return [gettext("Bluff caught"), gettext("%(name)s challenged %(other)s, and was right.", values)];
    case "penalty":
      return [
        gettext("Biggest penalty"),
        ngettext("%(name)s had to take %(count)s card.", "%(name)s had to take %(count)s cards.", n, values),
      ];
    case "clean_round":
      return [gettext("Spotless"), gettext("%(name)s won a round without drawing a card.", values)];
    case "run":
      return [
        gettext("On a roll"),
        ngettext(
          "%(name)s got rid of %(count)s card in one go.",
          "%(name)s got rid of %(count)s cards in one go.",
          n,
          values,
        ),
      ];
    case "catch":
      return [gettext("Sharp eyes"), gettext("%(name)s caught %(other)s not calling %(call)s.", values)];
    case "so_close":
      return [gettext("So close"), gettext("%(name)s was left with one card.", values)];
  }
}

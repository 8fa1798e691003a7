import { find } from "../lib/dom.js";
import { noteOn } from "../lib/fair-deal.js";
import { gettext } from "../lib/i18n.js";

const verdict = find("#witness");
const note = noteOn(verdict.dataset.match ?? "");

if (note && note.seedHash !== find("#seed-hash").textContent) {
  verdict.classList.add("error");
  verdict.textContent = gettext("This browser was shown a different hash during the match: %(hash)s", {
    hash: note.seedHash,
  });
} else if (note) {
  const isIncluded = [...document.querySelectorAll(".entropy")].some((code) => code.textContent === note.entropy);
  verdict.textContent = isIncluded
    ? gettext("This browser saw the same hash before the deal, and its randomness was used.")
    : gettext("This browser saw the same hash during the match. Its randomness is not among those used.");
}

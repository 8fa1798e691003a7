// At a position that the coach flagged: what was played there, and then how the new try compares.

import { api } from "../lib/api.js";
import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { moveInWords } from "../table/advice.js";

const strip = find("#practice");
const words = find(".words", strip);
const [askAgain, putAway] = [find("#ask-again"), find("#put-away")];
const plainWords = words.textContent ?? "";
let isSettled = false;
// Counts the askings, so that a slow answer does not replace a newer one.
let asked = 0;
let askedAbout = "";

putAway.onclick = () => say(false, plainWords);

/**
 * @param {View} view
 * @param {import("../table/cast.js").Cast} cast
 * @param {string} matchId
 */
export function follow(view, cast, matchId) {
  const { hand, hand_sizes, top, color, turn, penalty, progress, phase } = view;
  const position = JSON.stringify([hand, hand_sizes, top, color, turn, penalty, progress, phase]);
  if (isSettled || position === askedAbout) return;
  // The second asking is about the try itself, and moves that follow it change nothing.
  isSettled = askedAbout !== "";
  askedAbout = position;
  askAgain.onclick = () => ask(matchId, cast);
  ask(matchId, cast);
}

/**
 * @param {string} matchId
 * @param {import("../table/cast.js").Cast} cast
 */
async function ask(matchId, cast) {
  const asking = ++asked;
  askAgain.hidden = true;
  if (isSettled) say(false, gettext("The coach is looking at your move…"));
  /** @type {Retry | Error} */
  const answer = await api("POST", `matches/${matchId}/retry/`).catch((error) => error);
  if (asking !== asked) return;
  if (answer instanceof Error) {
    askAgain.hidden = false;
    return say(true, answer.message);
  }
  const { standing, mistake, explanation } = answer;
  isSettled = standing !== "not_tried";
  if (standing === "not_tried") {
    return say(false, gettext("Find a better move than: %(move)s", { move: moveInWords(mistake.played, cast) }));
  }
  const advised = gettext("The coach’s move: %(move)s.", { move: moveInWords(mistake.better, cast) });
  say(true, make("strong", {}, verdictOf(standing)), " ", standing === "best" ? "" : `${advised} `, explanation);
}

/** @param {Exclude<Retry["standing"], "not_tried">} standing */
function verdictOf(standing) {
  return {
    best: gettext("That is the coach’s move."),
    as_good: gettext("That beats the move in the match, and is about as good as the coach’s."),
    improved: gettext("That beats the move in the match, but there is a better one."),
    unclear: gettext("That is too close to call, against the move in the match and against the coach’s."),
    no_better: gettext("That is not clearly better than the move in the match."),
    same: gettext("That is the move that was made in the match."),
    worse: gettext("That is worse than the move in the match."),
    overtaken: gettext("The position changed before your move, so there is nothing to compare."),
  }[standing];
}

/**
 * @param {boolean} isLong
 * @param {(Node | string)[]} parts
 */
function say(isLong, ...parts) {
  words.replaceChildren(...parts);
  strip.classList.toggle("compared", isLong);
  putAway.hidden = !isLong;
}

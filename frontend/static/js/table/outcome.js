// How a round or a match came out and, if it was not by the cards, why.

import { catalogue } from "../cards/catalogue.js";
import { gettext, listOf, ngettext } from "../lib/i18n.js";
import { abortSentence, forfeitSentence, roundSentence } from "./endings.js";
import { arePartners, teamName } from "./teams.js";

/** @typedef {import("./cast.js").Cast} Cast */

/**
 * @param {View} view
 * @param {MatchEvent[]} events The latest of those that led to the view.
 * @param {Cast} cast
 * @returns {{title: string, reasons: string[], isMyWin?: boolean, hasWinners?: boolean}}
 */
export function outcomeOf(view, events, cast) {
  const aborted = events.findLast((event) => event.type === "match_aborted");
  if (view.phase === "aborted") {
    const reasons = aborted ? [abortSentence(aborted.reason)] : [];
    return { title: gettext("This match has no result"), reasons };
  }
  if (view.phase !== "finished") {
    const title = view.round_result ? roundSentence(view.round_result, cast) : "";
    return { title, reasons: howTheRoundWasCounted(view) };
  }
  const reasons = [
    ...howTimeEndedIt(view, cast),
    ...howTheRoundWasCounted(view),
    ...howPlacesWereSettled(view, events, cast),
  ];
  if (events.some((event) => event.type === "result_annulled")) {
    const annulled = gettext("A moderator ruled that this match does not count.");
    return { title: gettext("This result was annulled"), reasons: [annulled, ...reasons] };
  }
  const isMyWin = view.winners.some((seat) => seat === cast.me);
  const myWin = isOneTeam(view.winners, view) ? gettext("Your team won the match!") : gettext("You won the match!");
  return { title: isMyWin ? myWin : whoWon(view, cast), reasons, isMyWin, hasWinners: true };
}

/**
 * @param {View} view
 * @param {Cast} cast
 */
function whoWon(view, cast) {
  const { winners } = view;
  const values = { names: listOf(winners.map((seat) => cast.name(seat))), team: teamName(winners[0], view) };
  return isOneTeam(winners, view)
    ? gettext("%(team)s won the match: %(names)s", values)
    : ngettext("%(names)s won the match", "%(names)s won the match", winners.length, values);
}

/**
 * @param {View} view
 * @param {Cast} cast
 */
function howTimeEndedIt({ last_turns, round_result: result }, cast) {
  if (!last_turns || !result) return [];
  return [result.time_up ? roundSentence(result, cast) : gettext("Time was up.")];
}

/** @param {View} view */
function howTheRoundWasCounted({ round_result: result, out }) {
  const limit = catalogue().hand_limit;
  if (result?.side === "dark") return [gettext("The round ended on the dark side, so those faces count.")];
  if (!result || !limit || !out.length) return [];
  return out.length === result.hands.length - 1
    ? [ngettext("Everyone else reached %(count)s card.", "Everyone else reached %(count)s cards.", limit)]
    : [
        ngettext(
          "Whoever reached %(count)s card was out, and adds to the winner’s points.",
          "Whoever reached %(count)s cards was out, and adds to the winner’s points.",
          limit,
        ),
      ];
}

/**
 * @param {View} view
 * @param {MatchEvent[]} events
 * @param {Cast} cast
 */
function howPlacesWereSettled(view, events, cast) {
  if (!view.forfeits.length) return [];
  const sentences = events.filter((event) => event.type === "forfeited").map((event) => forfeitSentence(event, cast));
  const stayed = [...view.scores.keys()].filter((seat) => !view.forfeits.includes(seat));
  if (stayed.length === 1 || isOneTeam(stayed, view)) {
    return [...sentences, gettext("With no opponent left, the match ended early.")];
  }
  sentences.push(gettext("Whoever resigns or forfeits is placed below everyone else."));
  if (!events.some((event) => event.type === "match_ended" && event.early)) return sentences;
  const byWhat =
    view.rules.target || view.rules.rounds
      ? gettext("With only bots left playing, the match ended early, and the scores so far settled the other places.")
      : gettext("With only bots left playing, the match ended early, and the fewest points in hand won.");
  return [...sentences, byWhat];
}

/**
 * @param {number[]} seats
 * @param {View} view
 */
function isOneTeam(seats, view) {
  return seats.length === 2 && arePartners(seats[0], seats[1], view);
}

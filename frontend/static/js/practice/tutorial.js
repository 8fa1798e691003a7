// The tutorial's strip. The server holds the script; this shows the lesson that goes with the table.

import { find } from "../lib/dom.js";

/** @typedef {{hand_sizes: number[], color: Color, in_window: boolean, moves: Command[]}} Lesson */

/** @type {[name: string, lesson: Lesson][]} In order. */
const lessons = Object.entries(JSON.parse(find("#lessons").textContent ?? ""));
const strip = find("#tutorial");

/**
 * @param {View} view
 * @param {import("../table/board.js").Board} board
 */
export function follow(view, board) {
  const index = lessons.findIndex(([, lesson]) => goesWith(lesson, view));
  const interlude = interludeOf(view);
  const [name, lesson] = interlude ? [interlude] : (lessons[index] ?? []);
  const move = lesson?.moves.find(({ card }) => !card || view.hand.includes(card));
  Object.assign(find(".table").dataset, { lesson: name ?? "", asks: move?.type ?? "" });
  board.mark("hinted", move ?? null);
  // While the tutor moves, the last words stay.
  strip.classList.toggle("waiting", !name);
  if (!name) return;
  // The challenged hand would lie over the result.
  if (name === "done") find("#reveal").hidden = true;
  for (const words of strip.querySelectorAll("p")) words.classList.toggle("current", words.dataset.lesson === name);
  if (lesson) find("progress", strip).setAttribute("value", String(index / lessons.length));
  find("form", strip).hidden = view.phase !== "playing";
}

/**
 * @param {Lesson} lesson
 * @param {View} view
 */
function goesWith({ hand_sizes, color, in_window }, view) {
  const isSameTable = String(hand_sizes) === String(view.hand_sizes) && color === view.color;
  return isSameTable && in_window === Boolean(view.uno_window);
}

/** @param {View} view */
function interludeOf({ phase, paused, hand }) {
  if (phase !== "playing") return hand.length ? "left" : "done";
  return paused ? "paused" : "";
}

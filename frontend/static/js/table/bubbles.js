// What a player says, for a moment, at their seat.

import { avatarOf } from "../lib/avatars.js";
import { make } from "../lib/dom.js";

const MARGIN_PX = 6;

/**
 * It replaces the seat's last. Remove the bubble to take the words back.
 * @param {import("./board.js").Board} board
 * @param {number} seat
 * @param {string} words
 * @param {"said" | "reaction" | "call"} kind
 */
export function speak(board, seat, words, kind) {
  document.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
  // With a face, since the sheet may hide the seat.
  const face = avatarOf(board.cast.table.seats[seat].face);
  const attributes = { class: `bubble ${kind}`, "data-seat": String(seat), "aria-hidden": "true" };
  const bubble = make("div", attributes, face, make("bdi", {}, words));
  document.body.append(bubble);
  pointAt(bubble, (board.seats[seat].querySelector(".portrait") ?? board.seats[seat]).getBoundingClientRect());
  setTimeout(() => bubble.remove(), Math.min(7000, 2200 + 60 * words.length));
  return bubble;
}

/**
 * Above the speaker if there is room, and never off the screen.
 * @param {HTMLElement} bubble
 * @param {DOMRect} speaker
 */
function pointAt(bubble, speaker) {
  const { offsetWidth: width, offsetHeight: height, style } = bubble;
  const middle = speaker.left + speaker.width / 2;
  const left = Math.max(MARGIN_PX, Math.min(middle - width / 2, innerWidth - width - MARGIN_PX));
  const isBelow = speaker.top < innerHeight / 4;
  bubble.classList.toggle("below", isBelow);
  style.setProperty("--left", `${left}px`);
  style.top = `${isBelow ? speaker.bottom : speaker.top - height}px`;
  style.setProperty("--tail", `${middle - left}px`);
}

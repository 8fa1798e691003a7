import { cardElement } from "../cards/card.js";

/**
 * The card that stands beside an event in a list of moves, if it has one.
 * @param {MatchEvent} event
 */
export function pictureFor(event) {
  if (!("card" in event) && event.type !== "table_flipped") return null;
  const picture = cardElement("card" in event ? event.card : event.top, ("side" in event && event.side) || "light");
  picture.classList.add("tiny");
  return picture;
}

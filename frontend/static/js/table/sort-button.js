import { catalogue } from "../cards/catalogue.js";
import { isSuit } from "../cards/shapes.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { afterFrame } from "./motion.js";

/**
 * Hold the hand as this browser last did, and let the Sort button change that.
 * @param {import("./board.js").Board} board
 */
export function offerSorting(board) {
  const button = find("#sort");
  const [first] = catalogue().colors;
  // With no colors, there is only one order.
  button.hidden = !first || board.view.seat === null;
  if (button.hidden) return;
  const byColor = isSuit(first.color) ? gettext("Sort by suit") : gettext("Sort by color");

  /** @param {import("./hand-order.js").Order} order */
  const sort = (order) => {
    board.hand.order = order;
    board.select(board.selection);
    button.title = button.ariaLabel = order === "number" ? byColor : gettext("Sort by number");
  };
  sort(recall("hand-order", "color"));
  button.onclick = async () => {
    await afterFrame();
    sort(board.hand.order === "number" ? "color" : "number");
    remember("hand-order", board.hand.order);
  };
}

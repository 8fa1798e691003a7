// What to tell the viewer now, and which buttons to offer. Both follow from `legal`, not from any rule.

import { cardName } from "../cards/names.js";
import { gettext } from "../lib/i18n.js";
import { isOut, movesIn } from "./moves.js";

/** @typedef {import("./cast.js").Cast} Cast */
/** @typedef {{label: string, command: Command, look: string, key: string}} Offer */

/**
 * @param {View} view
 * @param {Cast} cast
 */
export function promptFor(view, cast) {
  if (view.paused) return gettext("The match is paused.");
  if (view.phase === "before_deal") return gettext("Shuffling…");
  if (view.turn === null) return "";
  if (isOut(view)) return gettext("You are out of this match. A bot plays your cards.");
  if (view.table_commands.includes("take_seat")) return gettext("A bot is playing for you.");
  const can = (/** @type {string} */ type) => movesIn(view).some((move) => move.type === type);
  if (can("call_uno")) return gettext("One card left. Call UNO!");
  const mayMove = view.legal.some((move) => move.type === "draw");
  if (can("catch") && mayMove) return gettext("Catch them, or take your turn.");
  if (view.uno_window) return gettext("%(name)s is down to one card…", { name: cast.name(view.uno_window.seat) });
  if (view.turn !== view.seat) {
    return can("play") ? gettext("You can jump in!") : gettext("%(name)s’s turn", { name: cast.name(view.turn) });
  }
  if (can("choose_color")) return gettext("You start. Name the color.");
  if (can("challenge")) {
    return gettext("A bluff? A wrong challenge costs two more cards.");
  }
  if (view.penalty) {
    const values = { count: view.penalty };
    return can("play")
      ? gettext("Answer with a card, or draw %(count)s.", values)
      : gettext("You owe %(count)s cards.", values);
  }
  if (view.drawn) {
    const values = { card: cardName(view.drawn) };
    return can("play") ? gettext("You drew %(card)s. It fits!", values) : gettext("%(card)s does not fit.", values);
  }
  return can("play") ? gettext("Your turn") : gettext("Your turn. Nothing fits, so draw.");
}

/**
 * @param {View} view
 * @returns {Offer[]}
 */
export function offersFor(view) {
  if (view.table_commands.includes("resume")) {
    return [{ label: gettext("Resume"), command: { type: "resume" }, look: "primary", key: "r" }];
  }
  if (view.table_commands.includes("take_seat")) {
    return [{ label: gettext("Take my seat back"), command: { type: "take_seat" }, look: "primary", key: "r" }];
  }
  const moves = movesIn(view);
  const look = moves.some((move) => move.type === "play") ? "" : "primary";
  const draw = view.penalty ? gettext("Draw %(count)s", { count: view.penalty }) : gettext("Draw");
  /** @type {Record<string, Omit<Offer, "command">>} */
  const buttons = {
    draw: { label: draw, look, key: "d" },
    pass: { label: gettext("Pass"), look, key: "p" },
    challenge: { label: gettext("Challenge"), look: "alarm", key: "b" },
  };
  return moves.filter((move) => move.type in buttons).map((command) => ({ ...buttons[command.type], command }));
}

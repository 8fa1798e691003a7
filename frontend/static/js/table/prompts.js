// What to tell the viewer now, and which buttons to offer. Both follow from `legal`, not from any rule.

import { catalogue, faceOf } from "../cards/catalogue.js";
import { cardName, colorName } from "../cards/names.js";
import { gettext, ngettext, pgettext } from "../lib/i18n.js";
import { canChoose, exitOf, hasForfeited, lastsUntilColor, movesIn } from "./moves.js";
import { rowPromptFor } from "./row-prompts.js";
import { movesMadeBy, NOTHING } from "./selection.js";

/** @typedef {import("./cast.js").Cast} Cast */
/** @typedef {{label: string, command: Command, look: string, key: string}} Offer */

/**
 * @param {View} view
 * @param {Cast} cast
 */
export function promptFor(view, cast, selection = NOTHING) {
  if (view.paused) return gettext("The match is paused.");
  if (view.phase === "before_deal") return gettext("Shuffling…");
  if (view.turn === null) return "";
  if (hasForfeited(view)) return gettext("You are out of this match. A bot plays your cards.");
  const exit = exitOf(view.seat, view);
  // Translators: As in "You finished in place 2".
  if (exit?.place) return gettext("You took place %(place)s. The others play on.", { place: exit.place });
  if (exit) {
    return ngettext(
      "You reached %(count)s card, and are out of this round.",
      "You reached %(count)s cards, and are out of this round.",
      limit(),
    );
  }
  if (view.table_commands.includes("take_seat")) return gettext("A bot is playing for you.");
  const isSelecting = selection.inRow || selection.cards.length;
  if (view.uno_window && !isSelecting) return windowPrompt(view, cast.name(view.uno_window.seat));
  if (view.turn === view.seat) return catalogue().layout === "row" ? rowPromptFor(view, selection) : pilePrompt(view);
  if (canChoose(view, "play")) return gettext("You can jump in!");
  return gettext("%(name)s’s turn", { name: cast.name(view.turn) });
}

function limit() {
  return catalogue().hand_limit ?? 0;
}

/**
 * @param {View} view
 * @param {string} name
 */
function windowPrompt(view, name) {
  const { call, call_at: left } = catalogue();
  if (canChoose(view, "call_uno")) {
    if (left === 1) return gettext("One card left. Call %(call)s!", { call });
    return ngettext("%(count)s card left. Call %(call)s!", "%(count)s cards left. Call %(call)s!", left, { call });
  }
  const mayMove = view.legal.some((move) => move.type !== "catch");
  if (canChoose(view, "catch") && mayMove) return gettext("Catch them, or take your turn.");
  if (left === 1) return gettext("%(name)s is down to one card…", { name });
  return ngettext("%(name)s is down to %(count)s card…", "%(name)s is down to %(count)s cards…", left, { name });
}

/** @param {View} view */
function pilePrompt(view) {
  const canPlay = canChoose(view, "play");
  if (canChoose(view, "choose_color")) return colorPrompt(view);
  if (view.progress.in_run) return gettext("You started a run. Play its next card.");
  if (view.penalty) return penaltyPrompt(view);
  if (view.drawn) {
    const values = { card: cardName(view.drawn) };
    return canPlay ? gettext("You drew %(card)s. It fits!", values) : gettext("%(card)s does not fit.", values);
  }
  if (canPlay) return gettext("Your turn");
  const [only, another] = view.hand;
  if (view.rules.number_finish && !another && !faceOf(only).numbers.length) {
    return gettext("Your last card has to be a number, so draw.");
  }
  return catalogue().launcher.length
    ? gettext("Nothing fits. Press the launcher…")
    : gettext("Your turn. Nothing fits, so draw.");
}

/**
 * Why a color is asked for without a card being played.
 * @param {View} view
 */
export function colorPrompt({ progress, top }) {
  if (progress.has_flipped) return gettext("Your Flip turned up a wild. Name the color.");
  if (top && faceOf(top).effect === "roulette") return gettext("Name a color. You draw until it comes.");
  return gettext("You start. Name the color.");
}

/** @param {View} view */
function penaltyPrompt(view) {
  const { penalty: count, color } = view;
  const canChallenge = canChoose(view, "challenge");
  if (lastsUntilColor(view.penalty_kind) && color) {
    const values = { color: colorName(color) };
    return canChallenge
      ? gettext("Draw until %(color)s comes, or challenge and risk two more.", values)
      : gettext("Draw until %(color)s comes.", values);
  }
  if (canChallenge) return gettext("A bluff? A wrong challenge costs two more cards.");
  const canAnswer = canChoose(view, "play");
  if (limit() && view.hand.length + count >= limit()) {
    return canAnswer
      ? ngettext(
          "Answer with a card: %(count)s more would put you out.",
          "Answer with a card: %(count)s more would put you out.",
          count,
        )
      : ngettext(
          "You owe %(count)s, and at %(limit)s cards you are out.",
          "You owe %(count)s, and at %(limit)s cards you are out.",
          count,
          { limit: limit() },
        );
  }
  if (catalogue().launcher.length) {
    return ngettext("You owe the launcher %(count)s press.", "You owe the launcher %(count)s presses.", count);
  }
  if (canAnswer) {
    return ngettext("Answer with a card, or draw %(count)s.", "Answer with a card, or draw %(count)s.", count);
  }
  return ngettext("You owe %(count)s card.", "You owe %(count)s cards.", count);
}

/**
 * @param {View} view
 * @returns {Offer[]}
 */
export function offersFor(view, selection = NOTHING) {
  if (view.table_commands.includes("resume")) {
    return [{ label: gettext("Resume"), command: { type: "resume" }, look: "primary", key: "r" }];
  }
  if (view.table_commands.includes("take_seat")) {
    return [{ label: gettext("Take my seat back"), command: { type: "take_seat" }, look: "primary", key: "r" }];
  }
  const moves = movesIn(view);
  const { matches, place } = movesMadeBy(selection, moves);
  const ready = [...(matches.length === 1 ? matches : []), ...(place ? [place] : [])];
  const look = canChoose(view, "play", "match") ? "" : "primary";
  /** @type {Record<string, Omit<Offer, "command">>} */
  const buttons = {
    match: { label: pgettext("button: pair cards in the row", "Match"), look: "primary", key: "m" },
    place: {
      label: pgettext("button: lay a card in the row", "Place"),
      look: matches.length ? "" : "primary",
      key: "l",
    },
    draw: { label: drawLabel(view), look, key: "d" },
    pass: { label: view.progress.has_matched ? gettext("Done") : gettext("Pass"), look, key: "p" },
    challenge: { label: pgettext("verb: doubt a wild draw card", "Challenge"), look: "alarm", key: "b" },
  };
  const others = moves.filter((move) => move.type in buttons && !move.card);
  return [...ready, ...others].map((command) => ({ ...buttons[command.type], command }));
}

/** @param {View} view */
function drawLabel({ penalty: count, penalty_kind }) {
  if (catalogue().launcher.length) return pgettext("button: press the launcher", "Press");
  // Translators: A button: take that many cards.
  return count && !lastsUntilColor(penalty_kind)
    ? gettext("Draw %(count)s", { count })
    : pgettext("verb: take a card", "Draw");
}

// Asking a card what it does: a long press, a right click or the ? key, and a plain tap on the pile.

import { explainCard } from "../cards/explanation.js";
import { find, isTyping } from "../lib/dom.js";

const LONG_PRESS_MS = 450;
const STRAY_PX = 10;

/** @type {{timer: number, x: number, y: number} | null} */
let press = null;
let wasLongPress = false;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const holder = target instanceof Element ? target.closest(":is(wc-hand, wc-row) button, .discard, .deck") : null;
  return [...(holder?.querySelectorAll("wc-card[card]") ?? [])].at(-1);
}

/** @param {Element | undefined} card */
function ask(card) {
  if (card instanceof HTMLElement && card.isConnected) explainCard(card);
}

function endPress() {
  clearTimeout(press?.timer);
  press = null;
}

addEventListener("pointerdown", ({ target, button, clientX: x, clientY: y }) => {
  endPress();
  wasLongPress = false;
  const card = cardAt(target);
  if (!card || button !== 0) return;
  const timer = setTimeout(() => {
    wasLongPress = true;
    ask(card);
  }, LONG_PRESS_MS);
  press = { timer, x, y };
});
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > STRAY_PX) endPress();
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, endPress);

// Letting go after a long press must not play the card.
addEventListener("click", (click) => wasLongPress && click.detail && click.stopPropagation(), { capture: true });
find(".discard").addEventListener("click", ({ target }) => ask(cardAt(target)));

addEventListener("contextmenu", (event) => {
  if (!cardAt(event.target)) return;
  event.preventDefault();
  ask(cardAt(event.target));
});
addEventListener("keydown", ({ key, target }) => {
  if (key === "?" && !isTyping()) ask(cardAt(target) ?? cardAt(find(".discard")));
});

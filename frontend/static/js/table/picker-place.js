import { find } from "../lib/dom.js";

const GAP = 6;

/**
 * Stand the picker over the card that it asks about, clear of the call. Where it would hide the top card, it sinks
 * over the hand instead.
 * @param {HTMLElement} picker
 * @param {Element} card
 */
export function placeOver(picker, card) {
  const { offsetWidth: width, offsetHeight: height } = picker;
  const [held, hand, call, pile, felt] = [
    card,
    ...["wc-hand", "#uno", ".discard", ".overlays"].map((s) => find(s)),
  ].map((element) => element.getBoundingClientRect());
  const middle = held.left + held.width / 2;
  const isCallOnLeft = call.right < innerWidth / 2;
  const [least, most] = isCallOnLeft ? [call.right, innerWidth] : [0, call.left];
  const left = Math.max(least + GAP, Math.min(middle - width / 2, most - width - GAP));
  const aboveHand = hand.top - height - held.width / 4 - GAP;
  const top = Math.max(GAP, aboveHand, Math.min(pile.bottom, innerHeight - height - GAP));

  Object.assign(picker.style, { left: `${left}px`, top: `${top}px` });
  picker.classList.toggle("pointing", top + height <= held.top + GAP);
  picker.style.setProperty("--tail", `${middle - left}px`);
  // Catch and messages stand on top of it.
  find(".overlays .below").style.setProperty("--picker-rise", `${Math.max(0, felt.bottom - top)}px`);
}

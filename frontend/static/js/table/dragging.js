// Dragging or flicking a card from the hand to the table, which then means what a tap on it does.

import { closeExplanation } from "../cards/explanation.js";
import { isFlick, isOver } from "./throwing.js";

// A tap may wander this far.
const WANDER_PX = 14;

/** @param {import("./board.js").Board} board */
export function allowDragging({ hand, piles }) {
  /** @type {{button: HTMLButtonElement, trail: import("./throwing.js").Sample[]} | null} */
  let held = null;
  /** @type {import("./throwing.js").Zone | null} Where to drop it. Set once a press has become a drag. */
  let zone = null;
  let raised = 0;

  /** @param {PointerEvent} event */
  const sampleOf = ({ clientX: x, clientY: y, timeStamp: at }) => ({ x, y, at });

  function letGo() {
    held?.button.classList.remove("dragged");
    piles.classList.remove("awaiting");
    held = null;
  }

  /** The table, or on a screen that shows only the hand, anywhere above that. */
  function dropZone() {
    if (piles.offsetWidth) return piles.getBoundingClientRect();
    return { left: 0, top: 0, right: innerWidth, bottom: hand.getBoundingClientRect().top };
  }

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    letGo();
    zone = null;
    const button = event.target instanceof Element && event.target.closest("wc-hand button:not(.chosen)");
    if (!(button instanceof HTMLButtonElement) || event.button !== 0 || hand.ariaDisabled === "true") return;
    button.classList.remove("dropped");
    held = { button, trail: [sampleOf(event)] };
  });

  addEventListener("pointermove", (event) => {
    if (!held || !event.isPrimary) return;
    const { button, trail } = held;
    const now = sampleOf(event);
    trail.push(now);
    const [across, down] = [now.x - trail[0].x, now.y - trail[0].y];
    if (!zone && Math.hypot(across, down) < WANDER_PX) return;
    if (!zone) {
      zone = dropZone();
      raised = Number.parseFloat(getComputedStyle(button).translate.split(" ")[1] ?? "0");
      closeExplanation();
      button.classList.add("dragged");
    }
    button.style.setProperty("--drag", `${across}px ${down + raised}px`);
    piles.classList.toggle("awaiting", button.matches(".playable") && isOver(now, zone));
  });

  addEventListener("pointerup", (event) => {
    if (!held || !event.isPrimary) return;
    const { button, trail } = held;
    const end = sampleOf(event);
    letGo();
    if (!zone || !button.isConnected || !(isOver(end, zone) || isFlick([...trail, end]))) return;
    button.classList.add("dropped");
    hand.choose(button, end);
  });

  addEventListener("pointercancel", letGo);
  // A mouse that lets go of a card also clicks it.
  hand.addEventListener("click", (click) => zone && click.detail && click.stopPropagation(), { capture: true });
}

import { cardElement } from "../cards/card.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A hidden tab runs no animations, so waiting for one there would stall the table. */
export function motionIsWanted() {
  return !reducedMotion.matches && !document.hidden;
}

/**
 * Fly a card, face down unless named, between the middles of two elements.
 * @param {Card | null} card
 * @param {Element} from
 * @param {Element} to
 * @param {{delay?: number, duration?: number, turn?: number}} [timing]
 */
export async function fly(card, from, to, { delay = 0, duration = 320, turn = 0 } = {}) {
  const flyer = cardElement(card);
  flyer.className = "flying";
  flyer.ariaHidden = "true";
  document.body.append(flyer);
  const width = flyer.offsetWidth;
  const frames = [
    { transform: poseOver(from, width, 0), visibility: "visible" },
    { transform: poseOver(to, width, turn), visibility: "visible" },
  ];
  flyer.animate(frames, { delay, duration, easing: "cubic-bezier(.3, .7, .3, 1)", fill: "forwards" });
  // A timer, not `finished`, which never comes if the tab is hidden meanwhile.
  await new Promise((resolve) => setTimeout(resolve, delay + duration));
  flyer.remove();
}

/**
 * @param {Element} element
 * @param {number} width
 * @param {number} turn
 */
function poseOver(element, width, turn) {
  const box = element.getBoundingClientRect();
  const wanted = Number.parseFloat(getComputedStyle(element).getPropertyValue("--card")) || box.width;
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg) scale(${wanted / width})`;
}

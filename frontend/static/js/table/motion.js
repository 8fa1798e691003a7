import { cardElement } from "../cards/card.js";
import { sleep } from "../lib/dom.js";
import { without } from "./moves.js";

const FLYER_PX = 120;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A hidden tab runs no animations, so waiting for one there would stall the table. */
export function motionIsWanted() {
  return !reducedMotion.matches && !document.hidden;
}

/** Wait until the screen is drawn, so that what follows weighs on another frame. With no motion, nothing stutters. */
export async function afterFrame(times = 1) {
  for (let drawn = 0; drawn < times && motionIsWanted(); drawn++) {
    // The timer is for a tab that is hidden meanwhile.
    await Promise.race([new Promise(requestAnimationFrame).then(() => sleep(0)), sleep(100)]);
  }
}

/**
 * Fly a card, face down unless named, between the middles of two elements.
 * @param {Card | null} card
 * @param {Element} from
 * @param {Element} to
 * @param {{delay?: number, duration?: number, turn?: number}} [timing]
 */
export async function fly(card, from, to, { delay = 0, duration = 320, turn = 0 } = {}) {
  const frames = [
    { transform: poseOver(from, 0), opacity: 1 },
    { transform: poseOver(to, turn), opacity: 1 },
  ];
  // Cards are all measured before any is added, and each is made only as it leaves, so that no frame has them all.
  await (delay ? sleep(delay) : afterFrame());
  const flyer = cardElement(card);
  flyer.className = "flying";
  flyer.ariaHidden = "true";
  flyer.style.setProperty("--card", `${FLYER_PX}px`);
  // Before it is on the page, or it would be styled twice.
  flyer.animate(frames, { duration, easing: "cubic-bezier(.3, .7, .3, 1)", fill: "forwards" });
  document.body.append(flyer);
  // A timer, not `finished`, which never comes if the tab is hidden meanwhile.
  await sleep(duration);
  flyer.remove();
}

/**
 * Fly a seat's cards somewhere, and take them from its hand. Those that are not seen are null.
 * @param {import("./board.js").Board} board
 * @param {number} seat
 * @param {(Card | null)[]} cards
 * @param {Element} to
 */
export async function flyFromHand(board, seat, cards, to, turn = 0) {
  const { hand, hand_sizes: sizes, seat: me } = board.view;
  const own = seat === me ? cards.filter((card) => card !== null) : [];
  const places = board.hand.placesOf(own);
  const flights = cards.map((card, index) =>
    fly(card, places[index] ?? board.cardsOf(seat), to, { delay: stagger(index, cards.length), turn }),
  );
  // Once the first is in the air.
  await afterFrame(2);
  board.change({ hand: without(hand, own), hand_sizes: sizes.with(seat, sizes[seat] - cards.length) });
  await Promise.all(flights);
}

/**
 * How long a card waits for those before it, so that any number are gone in half a second.
 * @param {number} index
 * @param {number} count
 */
export function stagger(index, count) {
  return index * Math.min(80, 500 / count);
}

/**
 * @param {Element} element
 * @param {number} turn
 */
function poseOver(element, turn) {
  const box = element.getBoundingClientRect();
  const wanted = Number.parseFloat(getComputedStyle(element).getPropertyValue("--card")) || box.width;
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg) scale(${wanted / FLYER_PX})`;
}

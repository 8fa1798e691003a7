// Whether a dragged card is being played. Lengths are in pixels, and times in milliseconds.

/** @typedef {{x: number, y: number, at: number}} Sample Where the pointer was, and when. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Zone */

const FLICK_MS = 100;
const FLICK_SPEED = 0.45;
const SHORTEST_FLICK = 30;

/**
 * @param {{x: number, y: number}} point
 * @param {Zone} zone
 */
export function isOver({ x, y }, { left, top, right, bottom }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}

/**
 * Whether a drag ended while moving fast, and more up than sideways. One that stopped first did not.
 * @param {Sample[]} trail From the press to the release.
 */
export function isFlick(trail) {
  const end = trail[trail.length - 1];
  const recent = trail.find(({ at }) => end.at - at <= FLICK_MS) ?? end;
  const rise = recent.y - end.y;
  const isUpward = rise > Math.abs(recent.x - end.x) / 2 && trail[0].y - end.y >= SHORTEST_FLICK;
  return isUpward && rise >= FLICK_SPEED * (end.at - recent.at);
}

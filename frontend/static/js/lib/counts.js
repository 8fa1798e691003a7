import { on } from "./me.js";

/**
 * Keep up with the matches that wait on this person: their turns and their invitations.
 * @param {(matchIds: Set<string>) => void} onChange
 */
export function watchWaiting(onChange) {
  /** @type {Set<string>} */
  const waiting = new Set();
  let isReady = false;
  /** @param {unknown} _change */
  const report = (_change) => isReady && onChange(waiting);
  on("opened", () => {
    isReady = false;
    waiting.clear();
  });
  on("ready", () => {
    isReady = true;
    onChange(waiting);
  });
  for (const type of /** @type {const} */ (["invitation", "your_turn"])) {
    on(type, ({ match }) => report(waiting.add(match)));
  }
  for (const type of /** @type {const} */ (["invitation_closed", "turn_over"])) {
    on(type, ({ match }) => report(waiting.delete(match)));
  }
}

// This browser's part in a fair deal: it adds randomness, and notes what it saw for the proof page.

import { randomHex } from "./connection.js";
import { recall, remember } from "./preferences.js";

const MATCHES_KEPT = 100;

/** @typedef {{match: string, seedHash: string, entropy: string | null}} Note */

/** @returns {Note[]} */
const notes = () => recall("fair-deal", /** @type {Note[]} */ ([]));

/**
 * Note the seed's hash, and make this seat's randomness if there is still time for it.
 * @param {string} match
 * @param {View} view
 * @returns {Command | null}
 */
export function witness(match, view) {
  const hasEnded = view.phase === "finished" || view.phase === "aborted";
  if (hasEnded || view.seat === null) return null;
  const isInTime = view.table_commands.includes("add_entropy");
  const earlier = noteOn(match);
  const note = earlier ?? { match, seedHash: view.seed_hash, entropy: isInTime ? randomHex() : null };
  if (!earlier) remember("fair-deal", [...notes(), note].slice(-MATCHES_KEPT));
  return isInTime ? { type: "add_entropy", value: note.entropy ?? randomHex() } : null;
}

/** @param {string} match */
export function noteOn(match) {
  return notes().find((note) => note.match === match);
}

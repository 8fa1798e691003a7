// What a phone can do besides show the table: vibrate, and stay awake.

import { recall, remember } from "../lib/preferences.js";

const TURN_PATTERN_MS = [70, 60, 70];

/** @type {HTMLInputElement | null} */
const vibration = document.querySelector("#vibrate");
let wantsToStayAwake = false;
/** @type {Promise<WakeLockSentinel | undefined>} One request at a time, so that no lock is lost track of. */
let lock = Promise.resolve(undefined);

if (vibration && "vibrate" in navigator) {
  vibration.checked = recall("vibrate", true);
  vibration.onchange = () => {
    remember("vibrate", vibration.checked);
    buzz();
  };
  // A desktop browser has the function, and nothing to shake.
  vibration.closest(".field")?.toggleAttribute("hidden", navigator.maxTouchPoints === 0);
}

export function buzz() {
  if (vibration?.checked) navigator.vibrate(TURN_PATTERN_MS);
}

/** @param {boolean} isWanted */
export function stayAwake(isWanted) {
  if (isWanted === wantsToStayAwake) return;
  wantsToStayAwake = isWanted;
  renewLock();
}

function renewLock() {
  lock = lock.then(async (old) => {
    await old?.release();
    if (!wantsToStayAwake || document.hidden) return;
    // Plain HTTP has no such lock, and a low battery may refuse it. The screen then dims as usual.
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}

// The browser lets go of the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renewLock);

export const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
/** The one in the player's settings. Empty until they have one. */
export const PLAYER_ZONE = document.documentElement.dataset.timeZone ?? "";

// The browser's own English decides between 14:00 and 2:00 PM.
const language = document.documentElement.lang;
const locale = navigator.languages.find((wanted) => wanted.startsWith(language)) ?? language;
const timeZone = knownZone(PLAYER_ZONE) ?? BROWSER_ZONE;

/**
 * This browser's own name for a zone, if it knows the zone.
 * @param {string} name
 */
function knownZone(name) {
  try {
    return Intl.DateTimeFormat(locale, { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/**
 * A moment in the viewer's own time zone: by weekday if it is within the week, and otherwise by date.
 * @param {string} moment
 */
export function localTime(moment) {
  const date = new Date(moment);
  const daysAway = Math.abs(date.getTime() - Date.now()) / (24 * 3600 * 1000);
  const year = daysAway > 180 ? "numeric" : undefined;
  /** @type {Intl.DateTimeFormatOptions} */
  const day = daysAway < 6 ? { weekday: "short" } : { day: "numeric", month: "short", year };
  // Someone who is travelling must not take it for the time on their device's clock.
  const timeZoneName = timeZone === BROWSER_ZONE ? undefined : "short";
  return date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit", timeZone, timeZoneName });
}

customElements.define(
  "wc-time",
  class extends HTMLElement {
    connectedCallback() {
      const moment = this.getAttribute("at") ?? "";
      this.textContent = this.hasAttribute("day")
        ? new Date(moment).toLocaleDateString(locale, { dateStyle: "medium", timeZone })
        : localTime(moment);
    }
  },
);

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
  // The browser's own English decides between 14:00 and 2:00 PM.
  const language = document.documentElement.lang;
  const locale = navigator.languages.find((wanted) => wanted.startsWith(language)) ?? language;
  return date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

customElements.define(
  "wc-time",
  class extends HTMLElement {
    connectedCallback() {
      this.textContent = localTime(this.getAttribute("at") ?? "");
    }
  },
);

import { on } from "./me.js";

/**
 * For pages without the site's header: go to a live table at which this person is awaited.
 * @param {(match: string) => boolean} mayLeaveFor
 */
export function goToNextTable(mayLeaveFor) {
  on("match_started", ({ match, pace, awaited }) => {
    if (awaited && pace === "live" && mayLeaveFor(match)) location.assign(`/m/${match}/`);
  });
}

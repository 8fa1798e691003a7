import assert from "node:assert/strict";
import { test } from "node:test";
import "./kit.js";

/** The module reads the player's zone as it loads, so each zone gets its own copy. */
async function localTimeIn(zone, context) {
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse("2030-01-07T12:00Z") });
  document.documentElement.dataset.timeZone = zone;
  return (await import(`../../frontend/static/js/lib/time.js?${zone}`)).localTime;
}

test("a moment has its weekday if it is near, its date if not, and its year if far", async (context) => {
  const localTime = await localTimeIn("", context);
  assert.match(localTime("2030-01-08T14:00Z"), /^Tue,? 14:00$/);
  assert.match(localTime("2030-02-08T14:00Z"), /^8 Feb,? 14:00$/);
  assert.match(localTime("2029-02-08T14:00Z"), /^8 Feb 2029,? 14:00$/);
});

test("a zone other than the device's is named", async (context) => {
  assert.match((await localTimeIn("Asia/Tokyo", context))("2030-01-08T14:00Z"), /23:00 GMT\+9$/);
});

test("a zone that the browser does not know gives way to the device's", async (context) => {
  assert.match((await localTimeIn("Mars/Olympus", context))("2030-01-08T14:00Z"), /14:00$/);
});

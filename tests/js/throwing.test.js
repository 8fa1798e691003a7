import assert from "node:assert/strict";
import { test } from "node:test";
import { isFlick } from "../../frontend/static/js/table/throwing.js";

/** Each step is x, y and the time. */
const flicks = (...steps) => isFlick(steps.map(([x, y, at]) => ({ x, y, at })));

test("a quick stroke upward is a flick, also after a wait and at a slant", () => {
  assert.ok(flicks([100, 600, 0], [100, 570, 30], [100, 540, 60]));
  assert.ok(flicks([100, 600, 0], [100, 598, 900], [160, 550, 950]));
});

test("a slow, short, sideways, halted or returning stroke is none", () => {
  assert.ok(!flicks([100, 600, 0], [100, 560, 400], [100, 550, 480]));
  assert.ok(!flicks([100, 600, 0], [100, 580, 20]));
  assert.ok(!flicks([100, 600, 0], [250, 560, 60]));
  assert.ok(!flicks([100, 600, 0], [100, 500, 60], [100, 500, 400]));
  assert.ok(!flicks([100, 600, 0], [100, 400, 300], [100, 500, 350]));
});

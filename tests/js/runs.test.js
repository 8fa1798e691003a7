import assert from "node:assert/strict";
import { test } from "node:test";
import { nextInRun, runsFrom } from "../../frontend/static/js/table/runs.js";
import { openBox } from "./kit.js";

const written = (runs) => runs.map(({ cards, more }) => cards.join(" ") + (more ? " …" : ""));

test("a run is offered once for each card that could end on top", () => {
  openBox("classic");
  assert.deepEqual(written(runsFrom("R7", ["R7", "G7", "B2"])), ["R7 G7", "R7"]);
  assert.deepEqual(written(runsFrom("R7", ["R7", "R7", "G7", "G7"])), ["R7 G7 G7 R7", "R7 R7 G7 G7", "R7", "R7 …"]);
});

test("the next card waits for the one before it, and is sent only as `legal` lists it", () => {
  const run = { sent: "R7", cardsLeft: 3, rest: ["G7", "B7"] };
  const legal = [
    { type: "play", card: "G7" },
    { type: "play", card: "G7", more: true },
  ];
  const view = { progress: { in_run: true }, top: "R7", hand: ["G7", "B7", "Y1"], legal };
  assert.deepEqual(nextInRun(run, view), [legal[1]]);
  assert.deepEqual(nextInRun({ ...run, rest: ["G7"] }, view), [legal[0]]);
  assert.deepEqual(nextInRun(run, { ...view, hand: ["R7", ...view.hand] }), []);
  assert.deepEqual(nextInRun(run, { ...view, progress: { in_run: false } }), []);
  assert.deepEqual(nextInRun(run, { ...view, legal: [] }), []);
});

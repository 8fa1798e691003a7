import assert from "node:assert/strict";
import { test } from "node:test";
import "./kit.js";
import { isAmong, movesIn } from "../../frontend/static/js/table/moves.js";

test("moves that wait for the call's window can be chosen too", () => {
  const view = { legal: [{ type: "catch", target: 1 }], legal_after_window: [{ type: "draw" }] };
  assert.deepEqual(movesIn(view), [{ type: "catch", target: 1 }, { type: "draw" }]);
});

test("a move is the same with or without the call, but not with another color or target", () => {
  const moves = [{ type: "play", card: "W", color: "red", target: 1 }];
  assert.ok(isAmong(moves, { ...moves[0], uno: true }));
  assert.ok(!isAmong(moves, { ...moves[0], color: "blue" }));
  assert.ok(!isAmong(moves, { ...moves[0], target: 2 }));
});

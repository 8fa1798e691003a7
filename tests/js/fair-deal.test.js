import assert from "node:assert/strict";
import { test } from "node:test";
import { noteOn, witness } from "../../frontend/static/js/lib/fair-deal.js";
import "./kit.js";

const beforeDeal = { phase: "before_deal", seat: 0, seed_hash: "first", table_commands: ["add_entropy"] };

test("a seat offers the same randomness again, and keeps the hash that it saw first", () => {
  const offered = witness("reloaded", beforeDeal);
  assert.match(offered.value, /^[0-9a-f]{32}$/);
  assert.deepEqual(witness("reloaded", { ...beforeDeal, seed_hash: "second" }), offered);
  assert.deepEqual(noteOn("reloaded"), { match: "reloaded", seedHash: "first", entropy: offered.value });
});

test("a latecomer notes the hash and claims no randomness", () => {
  assert.equal(witness("late", { ...beforeDeal, phase: "playing", table_commands: [] }), null);
  assert.deepEqual(noteOn("late"), { match: "late", seedHash: "first", entropy: null });
});

test("a spectator, or a match that has ended, proves nothing", () => {
  witness("watched", { ...beforeDeal, seat: null });
  witness("over", { ...beforeDeal, phase: "finished" });
  assert.deepEqual([noteOn("watched"), noteOn("over")], [undefined, undefined]);
});

test("only the latest hundred matches are kept", () => {
  for (let number = 0; number <= 100; number++) witness(`match ${number}`, beforeDeal);
  assert.equal(noteOn("match 0"), undefined);
  assert.ok(noteOn("match 1"));
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOVEMENTS } from "../../frontend/static/js/table/effects.js";
import { inWords } from "../../frontend/static/js/table/highlights.js";
import { momentOf } from "../../frontend/static/js/table/moments.js";
import { TUNES } from "../../frontend/static/js/table/tunes.js";
import { CATALOGUES, castOf, openBox } from "./kit.js";

const WIRE = readFileSync(new URL("../../frontend/static/js/wire.d.ts", import.meta.url), "utf8");
const namesIn = (type, pattern) =>
  [...WIRE.split(`type ${type} =`)[1].split("\n\n")[0].matchAll(pattern)].map((found) => found[1]);

// Bookkeeping, what would give a missed call away, and what another event or a lasting notice tells.
const UNMARKED = [
  "clock_extended",
  "entropy_added",
  "match_paused",
  "match_resumed",
  "match_started",
  "penalty_raised",
  "uno_grace_ended",
  "uno_window_closed",
  "uno_window_opened",
];

const viewAs = (seat, more) => ({ seat, rules: {}, stand_ins: [], forfeits: [], ...more });
const played = (card, side) => ({ type: "card_played", seat: 1, card, side });

test("no two kinds of moment sound or move alike", () => {
  for (const each of [TUNES, MOVEMENTS]) {
    assert.equal(new Set(Object.values(each).map((one) => JSON.stringify(one))).size, Object.keys(each).length);
  }
  assert.deepEqual(
    Object.keys(TUNES).filter((name) => !MOVEMENTS[name]),
    ["wind_up", "chat"],
  );
  assert.deepEqual(
    Object.keys(MOVEMENTS).filter((name) => !TUNES[name]),
    [],
  );
});

test("every event that the server sends is a moment, unless it is listed as none", () => {
  openBox("classic");
  const fields = { seat: 0, card: "R1", how: "swap", winners: [0], winner: 0 };
  const types = namesIn("EventView", /type: "(\w+)"/g);
  const unmarked = types.filter((type) => !MOVEMENTS[momentOf({ type, ...fields }, viewAs(0))]);
  assert.deepEqual(unmarked.sort(), UNMARKED);
});

test("in every edition, a card that costs somebody cards lands by its size", () => {
  for (const { slug, cards } of CATALOGUES) {
    openBox(slug);
    for (const { card, side, effect, amount } of cards) {
      const moment = momentOf(played(card, side), viewAs(0));
      assert.ok(MOVEMENTS[moment], `${slug} ${card}`);
      if (effect === "penalty") assert.equal(moment, amount < 4 ? "penalty" : "big_penalty", `${slug} ${card}`);
    }
  }
  openBox("classic");
  const moments = ["R1", "W", "RD", "W4"].map((card) => momentOf(played(card), viewAs(0)));
  assert.deepEqual(moments, ["play", "wild", "penalty", "big_penalty"]);
});

test("a challenge is won or lost", () => {
  const moments = [true, false].map((bluff) => momentOf({ type: "challenged", bluff }, viewAs(0)));
  assert.deepEqual(moments, ["challenge_won", "challenge_lost"]);
});

test("the winner, a loser, a team and a spectator each get their own ending", () => {
  const endings = (event, more) => [0, 1, 2, null].map((seat) => momentOf(event, viewAs(seat, more)));
  const teams = { rules: { teams: true } };
  assert.deepEqual(endings({ type: "match_ended", winners: [0] }), ["won", "lost", "lost", "watched"]);
  assert.deepEqual(endings({ type: "match_ended", winners: [0, 2] }), ["won", "lost", "won", "watched"]);
  assert.deepEqual(endings({ type: "match_ended", winners: [0, 2] }, teams), [
    "team_won",
    "lost",
    "team_won",
    "watched",
  ]);
  const round = { type: "round_ended", winner: 0 };
  assert.deepEqual(endings(round), ["round_won", "round_lost", "round_lost", "round_watched"]);
  assert.deepEqual(endings(round, teams), ["round_won", "round_lost", "round_won", "round_watched"]);
  assert.equal(endings(round, { forfeits: [0] })[0], "round_watched");
});

test("a stand-in's turn is not mine", () => {
  const turn = { type: "turn_began", seat: 0 };
  const views = [viewAs(0), viewAs(1), viewAs(0, { stand_ins: [0] })];
  assert.deepEqual(
    views.map((view) => momentOf(turn, view)),
    ["my_turn", null, null],
  );
});

test("every kind of highlight has words of its own", () => {
  openBox("dos");
  const kinds = namesIn("MatchHighlight", /"(\w+)"/g);
  const sentences = kinds.map((kind) => inWords({ kind, seat: 1, other: 0, count: 6 }, castOf("Ana", "Ben"))[1]);
  assert.equal(new Set(sentences).size, 8);
  assert.ok(sentences.includes("Ben caught Ana not calling Dos."));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { moveInWords } from "../../frontend/static/js/table/advice.js";
import { isCallNear } from "../../frontend/static/js/table/calling.js";
import { offersFor, promptFor } from "../../frontend/static/js/table/prompts.js";
import { castOf, openBox } from "./kit.js";

const cast = castOf("Ana", "Ben");
const DRAW = { type: "draw" };

function myTurn(hand, legal, rest = {}) {
  const nothing = { legal_after_window: [], table_commands: [], forfeits: [], out: [], progress: {}, rules: {} };
  return { ...nothing, seat: 0, turn: 0, phase: "playing", penalty: 0, hand: hand.split(" "), legal, ...rest };
}

test("a penalty that lasts until a color comes promises no number of cards", () => {
  openBox("flip");
  const view = myTurn("P1 P2", [DRAW], { penalty: 1, penalty_kind: "draw_color", color: "teal" });
  assert.equal(promptFor(view, cast), "Draw until Teal comes.");
  assert.equal(offersFor(view)[0].label, "Draw");
});

test("a last card that is no number is not said not to fit", () => {
  openBox("classic");
  const rules = { number_finish: true };
  assert.equal(promptFor(myTurn("RS", [DRAW], { rules }), cast), "Your last card has to be a number, so draw.");
  assert.equal(promptFor(myTurn("R1", [DRAW], { rules }), cast), "Your turn. Nothing fits, so draw.");
});

test("a penalty can be answered with whatever `legal` lists, such as a deflecting Skip", () => {
  openBox("classic");
  const view = myTurn("RS G1", [{ type: "play", card: "RS" }, DRAW], { penalty: 2, penalty_kind: "draw_two" });
  assert.equal(promptFor(view, cast), "Answer with a card, or draw 2.");
});

test("the call is offered whenever a move could leave it due, and not otherwise", () => {
  openBox("last_card");
  const run = [{ type: "play", card: "S7", more: true }];
  assert.ok(isCallNear(myTurn("S7 H7 D7 CK", run)));
  assert.ok(!isCallNear(myTurn("S7 H7 CQ CK", run)));
  openBox("extreme");
  assert.ok(isCallNear(myTurn("RA R1 R2 G1", [{ type: "play", card: "RA" }])));
  assert.ok(!isCallNear(myTurn("RA R1 G2 G1", [{ type: "play", card: "RA" }])));
  openBox("dos");
  assert.ok(isCallNear(myTurn("R1 R3 G5 G6", [{ type: "match", card: "B4", with: ["R1", "R3"] }])));
  assert.ok(isCallNear(myTurn("G5 G6", [{ type: "pass" }], { progress: { has_matched: true } })));
  assert.ok(!isCallNear(myTurn("G5 G6", [DRAW])));
});

test("a hint names each kind of move as the edition has it", () => {
  openBox("extreme");
  assert.equal(moveInWords(DRAW, cast), "Press the launcher");
  openBox("dos");
  assert.equal(moveInWords({ type: "place", card: "R10" }, cast), "Place Red 10 in the row");
  openBox("last_card");
  assert.match(moveInWords({ type: "play", card: "S7", more: true }, cast), /^Play 7 of Spades, and another/);
});

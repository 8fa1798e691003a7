import assert from "node:assert/strict";
import { test } from "node:test";
import { openBox } from "./kit.js";

const { inOrder } = await import("../../frontend/static/js/table/hand-order.js");

const byNumber = (hand) => inOrder(hand.split(" "), "number").join(" ");

test("by number, actions follow the numbers kind by kind, and the wilds come last", () => {
  openBox("classic");
  assert.equal(byNumber("R9 RS RD Y0 YS G9 B1 BD W W4"), "Y0 B1 R9 G9 RS YS RD BD W W4");
});

test("ten follows nine, and a Wild Two stands where a two would", () => {
  openBox("dos");
  assert.equal(byNumber("R10 Y9 B1 W2"), "B1 W2 Y9 R10");
});

test("court cards rank above the pips", () => {
  openBox("last_card");
  assert.equal(byNumber("SK H10 HJ C3"), "C3 H10 HJ SK");
});

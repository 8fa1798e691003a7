import assert from "node:assert/strict";
import { test } from "node:test";
import "./kit.js";
import { cardWidthInRow } from "../../frontend/static/js/table/row-layout.js";
import { movesMadeBy, NOTHING, usefulCards, withCard, withRowCard } from "../../frontend/static/js/table/selection.js";

const match = (card, ...cards) => ({ type: "match", card, with: cards });
const MOVES = [
  match("R6", "G3", "G3"),
  match("R6", "G3", "Y#"),
  match("R6", "Y#"),
  match("B9", "Y9"),
  { type: "draw" },
];

test("a first card lights its partners, and the cards of the row that they can match", () => {
  const selection = withCard(NOTHING, "G3", MOVES);
  assert.deepEqual(usefulCards(selection, MOVES), { inHand: new Set(["G3", "Y#"]), inRow: new Set(["R6"]) });
  assert.deepEqual(movesMadeBy(selection, MOVES).matches, []);
});

test("two cards make their match in either order", () => {
  assert.deepEqual(movesMadeBy({ inRow: null, cards: ["Y#", "G3"] }, MOVES).matches, [MOVES[1]]);
});

test("a card that does not go with the selection starts a new one, and a useless one none", () => {
  const selection = { inRow: "R6", cards: ["G3"] };
  assert.deepEqual(withCard(selection, "Y9", MOVES), { inRow: null, cards: ["Y9"] });
  assert.deepEqual(withRowCard(selection, "B9", MOVES), { inRow: "B9", cards: [] });
  assert.equal(withCard(selection, "B1", MOVES), null);
  assert.equal(withRowCard(selection, "G1", MOVES), null);
});

test("where any card can be placed, those that match still stand out", () => {
  const place = { type: "place", card: "B1" };
  const moves = [match("B9", "Y9"), place];
  assert.deepEqual(usefulCards(NOTHING, moves).inHand, new Set(["Y9"]));
  assert.equal(movesMadeBy(withCard(NOTHING, "B1", moves), moves).place, place);
  assert.deepEqual(usefulCards(NOTHING, [place]).inHand, new Set(["B1"]));
});

test("a row's cards shrink to fit, and never below a thumb's width", () => {
  const room = { width: 240, height: 280, card: 90 };
  assert.deepEqual(
    [2, 6, 12, 80].map((count) => cardWidthInRow(count, room)),
    [90, 74, 54, 40],
  );
});

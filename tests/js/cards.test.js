import assert from "node:assert/strict";
import { test } from "node:test";
import { frontOf } from "../../frontend/static/js/cards/art.js";
import { faceOf, queryFor, showSide } from "../../frontend/static/js/cards/catalogue.js";
import { shape } from "../../frontend/static/js/cards/shapes.js";
import { CATALOGUES, openBox } from "./kit.js";

const withoutColor = (svg) => svg.replaceAll(/ data-color="\w+"/g, "");

for (const { slug, cards } of CATALOGUES) {
  test(`${slug}: no two faces of a side look alike, even to someone who sees no color`, () => {
    const drawn = cards.map((face) => face.side + withoutColor(frontOf(face)));
    assert.equal(new Set(drawn).size, cards.length);
    for (const svg of drawn) assert.doesNotMatch(svg, /undefined|NaN|<text/);
  });
}

test("every color and suit has a shape of its own", () => {
  const colors = new Set(CATALOGUES.flatMap((box) => box.colors.map(({ color }) => color)));
  assert.equal(new Set([...colors].map((color) => withoutColor(shape(color)))).size, 12);
});

test("an action is drawn by what it does, whatever its code and symbol", () => {
  openBox("no_mercy");
  assert.equal(frontOf({ ...faceOf("RD4"), card: "??", symbol: "Z" }), frontOf(faceOf("RD4")));
  assert.notEqual(frontOf({ ...faceOf("RD4"), amount: 3 }), frontOf(faceOf("RD4")));
});

test("a symbol with no strokes of its own is set in type, as text", () => {
  openBox("classic");
  assert.match(frontOf({ ...faceOf("R1"), symbol: "<" }), /<text[^>]*>&#60;<\/text>/);
});

test("a code on both sides means the side in play, unless another is asked for", () => {
  openBox("flip");
  showSide("dark");
  assert.deepEqual(faceOf("W").stands_for, ["pink", "teal", "orange", "purple"]);
  assert.equal(faceOf("W", "light").side, "light");
  assert.equal(faceOf("R1").side, "light");
  assert.throws(() => faceOf("W4"), /not a card of this edition/);
});

test("words on custom cards stay out of the catalogue's address", () => {
  const query = queryFor({ edition: "classic", custom_cards: [{ effect: "none", text: "Sing" }] });
  assert.deepEqual(JSON.parse(query.get("rules")), { edition: "classic", custom_cards: [{ effect: "none" }] });
});

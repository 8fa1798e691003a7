import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../frontend/static/js/table/hand-layout.js";

const PHONE = { width: 360, height: 170, card: 76 };
const DESKTOP = { width: 1100, height: 190, card: 112 };

test("a few cards lie in one fan, evenly about the middle", () => {
  const { card, places } = layOut(7, DESKTOP);
  assert.equal(card, DESKTOP.card);
  assert.equal(places[3].x + card / 2, DESKTOP.width / 2);
  assert.equal(places[0].angle, -places[6].angle);
  assert.ok(places[0].angle < 0);
});

test("any hand stays in its room, and leaves a fingertip's width of every card", () => {
  for (const room of [PHONE, DESKTOP]) {
    for (let count = 1; count <= 60; count++) {
      const { card, places } = layOut(count, room);
      assert.equal(places.length, count);
      for (const [index, { x, y }] of places.entries()) {
        assert.ok(x >= 0 && x + card <= room.width, `${count} cards are too wide`);
        assert.ok(y >= 0 && y + 1.4 * card <= room.height + 0.01, `${count} cards are too tall`);
        const step = places[index + 1]?.x - x;
        if (step > 0) assert.ok(step >= 23.99, `${count} cards leave ${step} px`);
      }
    }
  }
});

test("an empty hand has no places", () => {
  assert.deepEqual(layOut(0, PHONE).places, []);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { railsFor } from "../../frontend/static/js/table/seating.js";

test("on any screen everyone has one place, in order, with as many on the left as on the right", () => {
  for (const shape of ["upright", "sideways", "wide"]) {
    for (let count = 1; count <= 10; count++) {
      const seats = [...Array(count).keys()];
      const { left, far, right } = railsFor(seats, shape);
      assert.deepEqual([...left, ...far, ...right], seats);
      assert.equal(left.length, right.length);
    }
  }
});

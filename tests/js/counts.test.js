import assert from "node:assert/strict";
import { test } from "node:test";
import { watchCounts } from "../../frontend/static/js/lib/counts.js";
import "./kit.js";

test("counts are asked for only while the page is in view, and a failure reports nothing", async (context) => {
  context.mock.timers.enable({ apis: ["setInterval"] });
  const server = context.mock.method(globalThis, "fetch", async () => ({
    ok: true,
    json: async () => ({ unread: 3 }),
  }));
  const reported = [];
  const ask = watchCounts((counts) => reported.push(counts));

  document.hidden = true;
  context.mock.timers.tick(60_000);
  assert.equal(server.mock.callCount(), 0);

  document.hidden = false;
  await ask();
  server.mock.mockImplementation(() => Promise.reject(new TypeError("offline")));
  await ask();
  assert.deepEqual(reported, [{ unread: 3 }]);

  context.mock.timers.tick(4000);
  assert.equal(server.mock.callCount(), 3);
});

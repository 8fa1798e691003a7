import assert from "node:assert/strict";
import { test } from "node:test";
import "./kit.js";

test("what waits is told once it is all in, and a reconnection forgets what has gone meanwhile", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  Object.assign(document, { readyState: "complete", querySelector: () => ({ getAttribute: () => "1" }) });
  Object.assign(globalThis, {
    addEventListener() {},
    location: new URL("https://site.example"),
    WebSocket: class {
      constructor(address) {
        sockets.push(Object.assign(this, { address }));
      }
      close() {}
    },
  });
  const { watchWaiting } = await import("../../frontend/static/js/lib/counts.js");
  const reported = [];
  const hear = (type, match) => sockets.at(-1).onmessage({ data: JSON.stringify({ type, match }) });
  watchWaiting((waiting) => reported.push([...waiting].join()));
  await new Promise(setImmediate);
  context.mock.timers.tick(1);

  sockets[0].onopen();
  hear("your_turn", "a");
  hear("invitation", "b");
  hear("ready");
  hear("turn_over", "a");
  sockets[0].onclose({ code: 1006 });
  context.mock.timers.tick(1000);
  sockets[1].onopen();
  hear("ready");
  assert.deepEqual(reported, ["a,b", "b", ""]);
  assert.deepEqual(
    sockets.map(({ address }) => address),
    Array(2).fill("wss://site.example/ws/me/?follow="),
  );
});

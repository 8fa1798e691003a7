// Shows pushed notices. It caches nothing: a table is no use without the server.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, path } = event.data?.json() ?? {};
  event.waitUntil(show(title, body, path));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/**
 * @param {string} title
 * @param {string} body
 * @param {string} path
 */
async function show(title, body, path) {
  // One notification for each match. Closed rather than replaced, since a replacement makes no sound.
  for (const older of await worker.registration.getNotifications({ tag: path })) older.close();
  await worker.registration.showNotification(title, { body, tag: path, data: path, icon: "/static/img/app-192.png" });
}

/** @param {string} path */
async function bringUp(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((client) => new URL(client.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

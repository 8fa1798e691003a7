// A page is drawn for one person. Once they are no longer the one logged in, it is loaded afresh.

const drawnFor = document.querySelector("meta[name=viewer]")?.getAttribute("content") ?? "";
const tabs = new BroadcastChannel("viewer");
tabs.postMessage(drawnFor);

if (drawnFor) {
  tabs.addEventListener("message", ({ data }) => compareWith(data));
  // A sleeping tab may miss that message, and a login can also be ended from another device.
  document.addEventListener("visibilitychange", async () => {
    const answer = document.hidden ? null : await fetch("/account/viewer/").catch(() => null);
    if (answer?.ok) compareWith((await answer.json()).viewer);
  });
  // Some browsers keep a page for Back even though it is sent with no-store.
  addEventListener("pageshow", ({ persisted }) => persisted && loadAfresh());
}

/** @param {string} viewer */
function compareWith(viewer) {
  if (viewer !== drawnFor) loadAfresh();
}

function loadAfresh() {
  document.documentElement.style.display = "none";
  // Not reload(), which would send a form again.
  location.replace(location.pathname + location.search);
}

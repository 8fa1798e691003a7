// Switching Web Push on and off in this browser.

import { csrfToken } from "../lib/api.js";
import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @type {HTMLInputElement} */
const toggle = find("#push");
const { key, address, subscribed } = toggle.dataset;

/** @param {string} text */
const explain = (text) => setText(find("#push-status"), text);

if (!navigator.serviceWorker || !("PushManager" in window)) {
  explain(
    isSecureContext
      ? gettext("This browser has no push. On an iPhone, first add Wildcall to the Home Screen.")
      : gettext("Push needs a site that is served over HTTPS."),
  );
} else {
  const { pushManager } = await navigator.serviceWorker.ready;
  toggle.checked = Boolean(subscribed && (await pushManager.getSubscription()));
  toggle.disabled = false;
  toggle.onchange = async () => {
    toggle.disabled = true;
    explain("");
    await (toggle.checked ? switchOn(pushManager) : switchOff(pushManager)).catch((error) => {
      toggle.checked = !toggle.checked;
      const isDenied = Notification.permission === "denied";
      explain(isDenied ? gettext("This browser is set to block notifications from Wildcall.") : error.message);
    });
    toggle.disabled = false;
  };
}

/** @param {PushManager} pushManager */
async function switchOn(pushManager) {
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint = "", keys } = subscription.toJSON();
  await tell("POST", new URLSearchParams({ endpoint, ...keys }));
}

/** @param {PushManager} pushManager */
async function switchOff(pushManager) {
  await tell("DELETE");
  await (await pushManager.getSubscription())?.unsubscribe();
}

/**
 * @param {string} method
 * @param {URLSearchParams} [body]
 */
async function tell(method, body) {
  const answer = await fetch(address ?? "", { method, body, headers: { "X-CSRFToken": csrfToken() } });
  if (answer.status === 400) throw new Error(await answer.text());
  if (answer.status !== 204) throw new Error(gettext("The server cannot be reached. Try again."));
}

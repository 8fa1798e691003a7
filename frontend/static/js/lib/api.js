import { gettext } from "./i18n.js";

/**
 * Call the REST API. A failure is thrown with a message fit to show.
 * @param {string} method
 * @param {string} route
 * @param {object} [body] Sent as JSON, or as it is if it is a file.
 */
export function api(method, route, body) {
  return fetchJson(`/api/v1/${route}`, {
    method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  });
}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 */
export async function fetchJson(address, request) {
  const response = await fetch(address, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const message = answer?.error?.message ?? gettext("The server cannot be reached. Try again.");
  throw new Error(message, { cause: response?.status });
}

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

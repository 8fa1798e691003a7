// The person's own socket, which all of a page's modules share.

import { Socket } from "./socket.js";

/** @typedef {PersonalMessage | {type: "opened"} | {type: "trouble", text: string}} Happening */

const isLoggedIn = Boolean(document.querySelector("meta[name=viewer]")?.getAttribute("content"));
const listeners = new EventTarget();
/** @type {Set<string>} */
const topics = new Set();
/** @type {Socket | null} */
let socket = null;
let opening = 0;
// By then every module of the page has had its say.
const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  for (const type of ["DOMContentLoaded", "load"]) addEventListener(type, resolve);
});

/**
 * Hear the messages of one type. After each `opened` comes all that is waiting, and then `ready`.
 * @template {Happening["type"]} Type
 * @param {Type} type
 * @param {(message: Extract<Happening, {type: Type}>) => void} listener
 */
export function on(type, listener) {
  listeners.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  // A latecomer has missed what was waiting.
  if (isLoggedIn) reconnect();
}

/**
 * Be called when a topic has changed, or may have while nobody listened. It needs no login.
 * @param {string} topic
 * @param {() => void} listener
 */
export function follow(topic, listener) {
  topics.add(topic);
  on("ready", listener);
  on("changed", (message) => message.topic === topic && listener());
  reconnect();
}

/**
 * For waiting on a worker: resolves when it is worth asking again.
 * @param {string} topic
 */
export function changeOf(topic) {
  if (!topics.has(topic)) {
    const wake = () => listeners.dispatchEvent(new Event(`changed ${topic}`));
    follow(topic, wake);
    on("heartbeat", wake);
  }
  return new Promise((resolve) => listeners.addEventListener(`changed ${topic}`, resolve, { once: true }));
}

/**
 * It is dropped while there is no connection.
 * @param {{type: "keep_ticket", pool: string}} message
 */
export function tell(message) {
  socket?.send(message);
}

/** Hear all that is waiting, afresh. */
export async function reconnect() {
  await loaded;
  clearTimeout(opening);
  opening = setTimeout(open);
}

function open() {
  if (socket) return socket.open();
  socket = new Socket({
    path: () => `/ws/me/?follow=${[...topics]}`,
    probe: isLoggedIn ? { route: "me/", refusal: 401 } : undefined,
    onOpen: () => pass({ type: "opened" }),
    onMessage: pass,
    onStatus: (text) => pass({ type: "trouble", text }),
  });
}

/** @param {Happening} detail */
function pass(detail) {
  listeners.dispatchEvent(new CustomEvent(detail.type, { detail }));
}

import { gettext } from "./i18n.js";

// The server sends a heartbeat every 15 s.
const SILENCE_MS = 40_000;
// After a restart there is a queue, and whoever gives up goes to the back of it.
const HANDSHAKE_MS = 15_000;
const LONGEST_RETRY_MS = 6_000;
const FORM_ANSWER_MS = 15_000;
const ACCESS_ENDED = 4404;
// One could be a server that came back between the socket's failure and the request that followed it.
const ANSWERS_BEFORE_BLOCKED = 2;

/**
 * @typedef {object} Owner
 * @property {() => string} path With its query, as it is now.
 * @property {{route: string, refusal: number}} [probe] A route that answers so when the socket is no longer ours.
 * @property {() => void} [onOpen]
 * @property {(message: any) => void} onMessage
 * @property {(trouble: string) => void} onStatus `trouble` is fit to show, and empty once connected.
 */

/** A WebSocket that reconnects by itself, and finds out why it cannot. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** How many sockets have been tried since one last opened. */
  #handshakes = 0;
  /** How often in a row the API has answered meanwhile. */
  #answers = 0;
  /** On the clock of `performance.now`: a busy server has asked to be left alone until then. */
  #notBefore = 0;
  /** On that clock too: a form has been sent, and until then its answer may be on the way. */
  #leavingUntil = 0;
  #timer = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.#socket ?? this.open());
    addEventListener("submit", ({ target, defaultPrevented }) => {
      const isLeaving = !defaultPrevented && target instanceof HTMLFormElement && target.method === "post";
      if (isLeaving) this.#leavingUntil = performance.now() + FORM_ANSWER_MS;
    });
    document.addEventListener("visibilitychange", () => document.hidden || this.#socket || this.open());
    this.open();
  }

  /** Afresh, if it is open already. */
  open() {
    this.#close();
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${this.#owner.path()}`);
    socket.onopen = () => {
      this.#handshakes = this.#answers = 0;
      this.#owner.onOpen?.();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
    this.#socket = socket;
    this.#failures = Math.max(this.#failures, 1);
    this.#handshakes++;
    this.expectWithin(HANDSHAKE_MS);
  }

  /**
   * Says whether it was open.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * With no message by then, it counts as lost.
   * @param {number} milliseconds
   */
  expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), milliseconds);
  }

  /** @param {ServerMessage | PersonalMessage} message */
  #receive(message) {
    // After this one the socket is closed, and it must not look like a good connection.
    if (message.type !== "refused" || message.error.code !== "too_many_sockets") {
      if (this.#failures) this.#owner.onStatus("");
      this.#failures = 0;
      this.expectWithin(SILENCE_MS);
    }
    this.#owner.onMessage(message);
  }

  #close() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#close();
    this.#reportTrouble();
    this.#failures++;
    this.#retryLater();
    // Seldom, since a server that is slow to let sockets in has enough to do.
    const isTimeToAsk = this.#handshakes === 2 || (this.#handshakes > 0 && this.#handshakes % 4 === 0);
    if (code === ACCESS_ENDED || isTimeToAsk) this.#findCause();
  }

  #retryLater() {
    const backoff = Math.min(LONGEST_RETRY_MS, 125 * 2 ** this.#failures);
    const least = Math.max(backoff / 2, this.#notBefore - performance.now());
    clearTimeout(this.#timer);
    // Jittered, so that a restarted server is not met by every client at once.
    this.#timer = setTimeout(() => this.open(), least * (1 + Math.random()));
  }

  /** To a browser, a refused handshake looks like an outage. The API can tell them apart. */
  async #findCause() {
    const { probe } = this.#owner;
    // Logging in ends a guest's socket, and acting on that would lose the answer with the new login in it.
    if (!probe || performance.now() < this.#leavingUntil) return;
    const response = await fetch(`/api/v1/${probe.route}`).catch(() => null);
    // The page says why. Not reload(), which would send a form again.
    if (response?.status === probe.refusal) return location.replace(location.pathname + location.search);
    if (response?.status === 503) {
      this.#notBefore = performance.now() + 1000 * (Number(response.headers.get("Retry-After")) || 0);
      if (!this.#socket) this.#retryLater();
    }
    this.#answers = response?.ok && this.#handshakes ? this.#answers + 1 : 0;
    if (this.#answers !== ANSWERS_BEFORE_BLOCKED) return;
    this.#reportTrouble();
    // The handshakes may never have reached the server. This does, and puts the cause in its log.
    fetch(this.#owner.path()).catch(() => {});
  }

  #reportTrouble() {
    this.#owner.onStatus(
      this.#answers < ANSWERS_BEFORE_BLOCKED
        ? gettext("Reconnecting…")
        : gettext("The site answers, but a proxy or firewall is blocking its WebSocket. Tell the site’s host."),
    );
  }
}

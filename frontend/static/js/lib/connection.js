import { gettext } from "./i18n.js";

// The server sends a heartbeat every 15 s.
const SILENCE_MS = 40_000;
const ANSWER_MS = 5_000;
// After a restart there is a queue, and whoever gives up goes to the back of it.
const HANDSHAKE_MS = 15_000;
const LONGEST_RETRY_MS = 6_000;
const ACCESS_ENDED = 4404;
// One could be a server that came back between the socket's failure and the request that followed it.
const ANSWERS_BEFORE_BLOCKED = 2;

/** 32 hex digits. `crypto.randomUUID` does not exist on a plain-HTTP home network. */
export function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A match's socket. It reconnects by itself, resumes where it was, and resends unanswered commands. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, string>} */
  #unanswered = new Map();
  #failures = 0;
  /** How many sockets have been tried since one last opened. */
  #handshakes = 0;
  /** How often in a row the API has answered meanwhile. */
  #answers = 0;
  /** On the clock of `performance.now`: a busy server has asked to be left alone until then. */
  #notBefore = 0;
  #timer = 0;
  #matchId;
  #seq;
  #listener;

  /**
   * @param {string} matchId
   * @param {number} after
   * @param {{onMessage(message: ServerMessage): void, onStatus(trouble: string): void}} listener
   *   `trouble` is fit to show, and empty once connected.
   */
  constructor(matchId, after, listener) {
    this.#matchId = matchId;
    this.#seq = after;
    this.#listener = listener;
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.#socket ?? this.#open());
    document.addEventListener("visibilitychange", () => {
      this.#reportAttention();
      if (!document.hidden && !this.#socket) this.#open();
    });
    this.#open();
  }

  /**
   * @param {Command} command
   * @param {number} seen The last event that the player was shown.
   */
  send(command, seen) {
    const id = randomHex();
    const text = JSON.stringify({ ...command, id, seen });
    this.#unanswered.set(id, text);
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectWithin(ANSWER_MS);
  }

  get #path() {
    return `/ws/matches/${this.#matchId}/`;
  }

  #open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${this.#path}?after=${this.#seq}`);
    socket.onopen = () => {
      this.#handshakes = this.#answers = 0;
      if (document.hidden) this.#reportAttention();
      // The same ids again: the server applies each command once, however often it arrives.
      for (const text of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
    this.#socket = socket;
    this.#failures = Math.max(this.#failures, 1);
    this.#handshakes++;
    this.#expectWithin(HANDSHAKE_MS);
  }

  /** A match left open in a hidden tab must not keep its player from being notified. */
  #reportAttention() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: "attention", looking: !document.hidden }));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    // The socket is about to be closed, and this must not look like a good connection.
    if (message.type === "refused" && message.error.code === "too_many_sockets")
      return this.#listener.onMessage(message);
    if (this.#failures) this.#listener.onStatus("");
    this.#failures = 0;
    if (message.type === "update") this.#seq = message.seq;
    if ((message.type === "ack" || message.type === "refused") && message.id) this.#unanswered.delete(message.id);
    this.#expectWithin(this.#unanswered.size ? ANSWER_MS : SILENCE_MS);
    this.#listener.onMessage(message);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), milliseconds);
  }

  /** @param {number} [code] */
  #lost(code) {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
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
    this.#timer = setTimeout(() => this.#open(), least * (1 + Math.random()));
  }

  /** To a browser, a refused handshake looks like an outage. The API can tell them apart. */
  async #findCause() {
    const response = await fetch(`/api/v1/matches/${this.#matchId}/`).catch(() => null);
    // The match is no longer ours to see, and the page says why.
    if (response?.status === 404) return location.reload();
    if (response?.status === 503) {
      this.#notBefore = performance.now() + 1000 * (Number(response.headers.get("Retry-After")) || 0);
      if (!this.#socket) this.#retryLater();
    }
    this.#answers = response?.ok && this.#handshakes ? this.#answers + 1 : 0;
    if (this.#answers !== ANSWERS_BEFORE_BLOCKED) return;
    this.#reportTrouble();
    // The handshakes may never have reached the server. This does, and puts the cause in its log.
    fetch(this.#path).catch(() => {});
  }

  #reportTrouble() {
    this.#listener.onStatus(
      this.#answers < ANSWERS_BEFORE_BLOCKED
        ? gettext("Reconnecting…")
        : gettext("The site answers, but a proxy or firewall is blocking its WebSocket. Tell the site’s host."),
    );
  }
}

import { api } from "./api.js";
import { gettext } from "./i18n.js";

// The server sends a heartbeat every 15 s.
const SILENCE_MS = 40_000;
const ANSWER_MS = 5_000;
const LONGEST_RETRY_MS = 3_000;
// Fewer could be a server that came back between the socket's failure and the request that followed it.
const TRIES_BEFORE_BLOCKED = 3;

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
  /** How many sockets have failed since one last opened, while the API kept answering. */
  #blocked = 0;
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
      this.#blocked = 0;
      if (document.hidden) this.#reportAttention();
      // The same ids again: the server applies each command once, however often it arrives.
      for (const text of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#failures = Math.max(this.#failures, 1);
    this.#expectWithin(2 * ANSWER_MS);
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

  #lost() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#reportTrouble();
    // Jittered, so that a restarted server is not met by every client at once.
    const delay = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), delay);
    this.#findCause();
  }

  /** To a browser, a refused handshake looks like an outage. The API can tell them apart. */
  async #findCause() {
    const failures = this.#failures;
    try {
      await api("GET", `matches/${this.#matchId}/`);
    } catch (error) {
      this.#blocked = 0;
      // The match is no longer ours to see, and the page says why.
      if (/** @type {Error} */ (error).cause === 404) location.reload();
      return;
    }
    const hasReconnected = this.#failures < failures;
    if (hasReconnected || ++this.#blocked !== TRIES_BEFORE_BLOCKED) return;
    this.#reportTrouble();
    // The handshakes may never have reached the server. This does, and puts the cause in its log.
    fetch(this.#path).catch(() => {});
  }

  #reportTrouble() {
    this.#listener.onStatus(
      this.#blocked < TRIES_BEFORE_BLOCKED
        ? gettext("Reconnecting…")
        : gettext("The site answers, but a proxy or firewall is blocking its WebSocket. Tell the site’s host."),
    );
  }
}

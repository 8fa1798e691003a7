import { api } from "./api.js";

// The server sends a heartbeat every 15 s.
const SILENCE_MS = 40_000;
const ANSWER_MS = 5_000;
const LONGEST_RETRY_MS = 3_000;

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
  #timer = 0;
  #matchId;
  #seq;
  #listener;

  /**
   * @param {string} matchId
   * @param {number} after
   * @param {{onMessage(message: ServerMessage): void, onStatus(connected: boolean): void}} listener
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

  #open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/matches/${this.#matchId}/?after=${this.#seq}`);
    socket.onopen = () => {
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
    if (this.#failures) this.#listener.onStatus(true);
    this.#failures = 0;
    if (message.type === "update") this.#seq = message.seq;
    if (message.type === "ack" || message.type === "refused") this.#unanswered.delete(message.id);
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
    this.#listener.onStatus(false);
    // Jittered, so that a restarted server is not met by every client at once.
    const delay = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), delay);
    // A refused handshake looks like an outage. If the match is no longer ours to see, the page says why.
    api("GET", `matches/${this.#matchId}/`).catch((error) => error.cause === 404 && location.reload());
  }
}

import { Socket } from "./socket.js";

const ANSWER_MS = 5_000;

/** 32 hex digits. `crypto.randomUUID` does not exist on a plain-HTTP home network. */
export function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A match's socket. It resumes where it was, and resends unanswered commands. */
export class Connection {
  /** @type {Map<string, object>} */
  #unanswered = new Map();
  #seq;
  #socket;

  /**
   * @param {string} matchId
   * @param {number} after
   * @param {{onMessage(message: ServerMessage): void, onStatus(trouble: string): void}} listener
   *   `trouble` is fit to show, and empty once connected.
   * @param {string} [screenPass] With one, the socket is a big screen's, and nobody's in particular.
   */
  constructor(matchId, after, listener, screenPass) {
    const asScreen = screenPass ? `&screen=${screenPass}` : "";
    this.#seq = after;
    this.#socket = new Socket({
      path: () => `/ws/matches/${matchId}/?after=${this.#seq}${asScreen}`,
      probe: screenPass ? undefined : { route: `matches/${matchId}/`, refusal: 404 },
      onOpen: () => {
        if (document.hidden) this.#reportAttention();
        // The same ids again: the server applies each command once, however often it arrives.
        for (const command of this.#unanswered.values()) this.#socket.send(command);
      },
      onMessage: (message) => {
        this.#note(message);
        listener.onMessage(message);
      },
      onStatus: (trouble) => listener.onStatus(trouble),
    });
    document.addEventListener("visibilitychange", () => this.#reportAttention());
  }

  /**
   * @param {Command} command
   * @param {number} seen The last event that the player was shown.
   */
  send(command, seen) {
    const message = { ...command, id: randomHex(), seen };
    this.#unanswered.set(message.id, message);
    if (this.#socket.send(message)) this.#socket.expectWithin(ANSWER_MS);
  }

  /** A match left open in a hidden tab must not keep its player from being notified. */
  #reportAttention() {
    this.#socket.send({ type: "attention", looking: !document.hidden });
  }

  /** @param {ServerMessage} message */
  #note(message) {
    if (message.type === "update") this.#seq = message.seq;
    if ((message.type === "ack" || message.type === "refused") && message.id) this.#unanswered.delete(message.id);
    if (this.#unanswered.size) this.#socket.expectWithin(ANSWER_MS);
  }
}

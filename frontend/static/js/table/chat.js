import { api } from "../lib/api.js";
import { avatarOf } from "../lib/avatars.js";
import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { speak } from "./bubbles.js";
import { explain } from "./toast.js";

/** The chat pane: messages and quick reactions. */
export class Chat {
  #pane = find("#chat");
  #list = find(".chat-log");
  /** @type {HTMLInputElement} */
  #muteAll = find("#mute-all");
  /** @type {Map<number, {message: ChatMessage, line: HTMLElement, bubble?: HTMLElement}>} */
  #known = new Map();
  /** @type {Set<number>} Kept, since a page of messages that was already on its way may still have them. */
  #deleted = new Set();
  #route;
  #people;
  #cast;

  /**
   * @param {string} matchId
   * @param {import("./people.js").People} people
   * @param {import("./cast.js").Cast} cast
   */
  constructor(matchId, people, cast) {
    this.#route = `matches/${matchId}/chat/`;
    this.#people = people;
    this.#cast = cast;
    people.addEventListener("change", () => this.reload());

    this.#muteAll.checked = recall("mute-chat", false);
    this.#muteAll.addEventListener("change", () => {
      remember("mute-chat", this.#muteAll.checked);
      this.#applyMutes();
    });
    for (const button of find(".reactions").querySelectorAll("button")) {
      button.addEventListener("click", () => this.#post({ reaction: button.value }));
    }
    this.#pane.querySelector("form")?.addEventListener("submit", async (event) => {
      event.preventDefault();
      /** @type {HTMLInputElement} */
      const input = find("[name=text]", this.#pane);
      const text = input.value;
      input.value = "";
      // What could not be sent goes back into the box.
      if (!(await this.#post({ text }))) input.value ||= text;
    });
  }

  /** Show the latest messages as the server has them, which covers any said or deleted while disconnected. */
  async reload() {
    const shownBefore = [...this.#known.keys()];
    this.#applyMutes();
    /** @type {{results: ChatMessage[]} | null} */
    const page = await api("GET", this.#route).catch(() => null);
    if (!page) return;
    for (const id of shownBefore) if (!page.results.some((message) => message.id === id)) this.#remove(id);
    for (const message of page.results.toReversed()) this.#add(message);
  }

  /** Start afresh, because who sits where under what name has changed. */
  retell() {
    for (const id of this.#known.keys()) this.#remove(id);
    return this.reload();
  }

  /** @param {number} id */
  delete(id) {
    this.#deleted.add(id);
    this.#remove(id);
  }

  /**
   * A message that has just been said also shows at its speaker's seat.
   * @param {ChatMessage} message
   * @param {import("./board.js").Board} board
   * @returns {boolean} False if it is muted, deleted or was known already.
   */
  hear(message, board) {
    const entry = this.#add(message);
    if (!entry || entry.line.hidden) return false;
    const { seat } = this.#cast.authorOf(message);
    if (seat !== null) entry.bubble = speak(board, seat, this.#wordsOf(message), message.text ? "said" : "reaction");
    return true;
  }

  /** @param {ChatMessage} message */
  #wordsOf({ text, reaction }) {
    return text ?? this.#pane.querySelector(`[value="${reaction}"]`)?.textContent ?? "";
  }

  /** @param {ChatMessage} message */
  #add(message) {
    if (this.#known.has(message.id) || this.#deleted.has(message.id)) return undefined;
    const author = this.#cast.authorOf(message);
    const line = make(
      "li",
      {},
      // Before the name, where nothing that a person types can pass for it.
      author.seat === null ? make("span", { class: "tag" }, gettext("Spectator")) : avatarOf(message.face),
      this.#people.nameOf(author),
      make("span", { class: message.text ? "said" : "said reaction" }, this.#wordsOf(message)),
    );
    const later = [...this.#known.keys()].filter((id) => id > message.id);
    this.#list.insertBefore(line, this.#known.get(Math.min(...later))?.line ?? null);
    this.#known.set(message.id, { message, line });
    this.#applyMutes();
    return this.#known.get(message.id);
  }

  /** @param {number} id */
  #remove(id) {
    this.#known.get(id)?.line.remove();
    this.#known.get(id)?.bubble?.remove();
    this.#known.delete(id);
  }

  #applyMutes() {
    for (const { message, line, bubble } of this.#known.values()) {
      line.hidden = this.#muteAll.checked || this.#people.isSilenced(message.username);
      if (line.hidden) bubble?.remove();
    }
  }

  /** @param {{text: string} | {reaction: string}} content */
  #post(content) {
    return api("POST", this.#route, content).catch((error) => explain(error.message));
  }
}

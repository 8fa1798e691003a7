import { api } from "../lib/api.js";
import { find, make } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

/** The chat pane: messages and quick reactions. */
export class Chat {
  #pane = find("#chat");
  #list = find(".chat-log");
  /** @type {HTMLInputElement} */
  #muteAll = find("#mute-all");
  /** @type {Map<number, {message: ChatMessage, line: HTMLElement}>} */
  #known = new Map();
  #route;
  #people;
  #explain;

  /**
   * @param {string} matchId
   * @param {import("./people.js").People} people
   * @param {(text: string) => void} explain
   */
  constructor(matchId, people, explain) {
    this.#route = `matches/${matchId}/chat/`;
    this.#people = people;
    this.#explain = explain;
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

  /** Fetch the latest messages, which covers any missed while disconnected. */
  async reload() {
    const page = await api("GET", this.#route).catch(() => null);
    for (const message of page?.results.toReversed() ?? []) this.add(message);
    this.#applyMutes();
  }

  /**
   * @param {ChatMessage} message
   * @returns {string | null} Its words, unless it is muted or was known already.
   */
  add(message) {
    if (this.#known.has(message.id)) return null;
    const words = message.text ?? this.#pane.querySelector(`[value="${message.reaction}"]`)?.textContent ?? "";
    const line = make(
      "li",
      {},
      this.#people.nameOf(message),
      make("span", { class: message.text ? "" : "reaction" }, words),
    );
    const later = [...this.#known.keys()].filter((id) => id > message.id);
    this.#list.insertBefore(line, this.#known.get(Math.min(...later))?.line ?? null);
    this.#known.set(message.id, { message, line });
    this.#applyMutes();
    return line.hidden ? null : words;
  }

  #applyMutes() {
    for (const { message, line } of this.#known.values()) {
      line.hidden = this.#muteAll.checked || this.#people.isSilenced(message.username);
    }
  }

  /** @param {{text: string} | {reaction: string}} content */
  #post(content) {
    return api("POST", this.#route, content).catch((error) => this.#explain(error.message));
  }
}

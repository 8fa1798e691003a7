import { api } from "../lib/api.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { statusOf } from "./seat.js";

/** Who is at the table, and muting, blocking and reporting them. Announces `change` when that alters the chat. */
export class People extends EventTarget {
  /** @type {HTMLDialogElement} */
  #dialog = find("#person");
  #data;
  #explain;
  #muted;
  #blocked;
  #listed = "";

  /**
   * @param {TablePageData} data
   * @param {(text: string) => void} explain
   */
  constructor(data, explain) {
    super();
    this.#data = data;
    this.#explain = explain;
    this.#muted = new Set(recall(`muted.${data.match.id}`, /** @type {string[]} */ ([])));
    this.#blocked = new Set(data.blocked);
  }

  /** @param {string} username */
  isSilenced(username) {
    return this.#muted.has(username) || this.#blocked.has(username);
  }

  /** @param {import("./board.js").Board} board */
  show(board) {
    const rows = board.cast.table.seats.map((who) => ({ who, status: statusOf(who, board.view, board.isAway(who)) }));
    if (this.#listed === JSON.stringify(rows)) return;
    this.#listed = JSON.stringify(rows);
    const items = rows.map(({ who, status }) =>
      make("li", {}, this.nameOf(who), make("span", { class: "hint" }, status)),
    );
    find(".people").replaceChildren(...items);
  }

  /** @param {number} count */
  showSpectators(count) {
    setText(find(".spectators"), count ? ngettext("%(count)s spectator", "%(count)s spectators", count) : "");
  }

  /**
   * A name that, for another person, opens what can be done about them.
   * @param {{name: string, username: string | null}} person
   */
  nameOf({ name, username }) {
    if (!username || !this.#data.username || username === this.#data.username) return make("strong", {}, name);
    const button = make("button", { class: "person", "aria-haspopup": "dialog" }, name);
    button.onclick = () => this.#open(name, username);
    return button;
  }

  /**
   * @param {string} name
   * @param {string} username
   */
  #open(name, username) {
    /** @type {HTMLInputElement[]} */
    const [mute, block, reason] = [find("#person-mute"), find("#person-block"), find("#person-reason")];
    setText(find("#person-name"), name);
    find("#person-profile").setAttribute("href", `/players/${encodeURIComponent(username)}/`);
    mute.checked = this.#muted.has(username);
    block.checked = this.#blocked.has(username);
    reason.value = this.#dialog.returnValue = "";
    mute.onchange = () => {
      this.#set(this.#muted, username, mute.checked);
      remember(`muted.${this.#data.match.id}`, [...this.#muted]);
    };
    block.onchange = () =>
      api(block.checked ? "PUT" : "DELETE", `me/blocks/${encodeURIComponent(username)}/`).then(
        () => this.#set(this.#blocked, username, block.checked),
        (error) => {
          this.#dialog.close();
          this.#explain(error.message);
        },
      );
    this.#dialog.onclose = () => this.#dialog.returnValue === "report" && this.#report(username, reason.value);
    this.#dialog.showModal();
  }

  /**
   * @param {Set<string>} group
   * @param {string} username
   * @param {boolean} isMember
   */
  #set(group, username, isMember) {
    if (isMember) group.add(username);
    else group.delete(username);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} username
   * @param {string} reason
   */
  #report(username, reason) {
    api("POST", `matches/${this.#data.match.id}/reports/`, { username, reason }).then(
      () => this.#explain(gettext("Thank you. Your report has been saved for this site’s host.")),
      (error) => this.#explain(error.message),
    );
  }
}

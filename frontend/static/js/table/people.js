import { api } from "../lib/api.js";
import { find, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { openDialog } from "./dialogs.js";
import { statusOf, teamLabel } from "./seat.js";
import { explain } from "./toast.js";

/** Who is at the table, and muting, blocking and reporting them. Announces `change` when that alters the chat. */
export class People extends EventTarget {
  /** @type {HTMLDialogElement} */
  #dialog = find("#person");
  #data;
  #muted;
  #blocked;
  #listed = "";

  /** @param {TablePageData} data */
  constructor(data) {
    super();
    this.#data = data;
    this.#muted = new Set(recall(`muted.${data.match.id}`, /** @type {string[]} */ ([])));
    this.#blocked = new Set(data.blocked);
  }

  /** @param {string} username */
  isSilenced(username) {
    return this.#muted.has(username) || this.#blocked.has(username);
  }

  /** @param {import("./board.js").Board} board */
  show(board) {
    const rows = board.cast.table.seats.map((who) => {
      const labels = [teamLabel(who.seat, board.view), statusOf(who, board.view, board.isAway(who))];
      return { who, status: labels.filter(Boolean).join(" · ") };
    });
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
    if (!username || !this.#data.username || username === this.#data.username)
      return make("strong", { dir: "auto" }, name);
    const button = make("button", { class: "person", dir: "auto", "aria-haspopup": "dialog" }, name);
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
    reason.value = "";
    this.#complain("");
    mute.onchange = () => {
      this.#set(this.#muted, username, mute.checked);
      remember(`muted.${this.#data.match.id}`, [...this.#muted]);
    };
    block.onchange = () =>
      api(block.checked ? "PUT" : "DELETE", `me/blocks/${encodeURIComponent(username)}/`).then(
        () => this.#set(this.#blocked, username, block.checked),
        (error) => {
          block.checked = this.#blocked.has(username);
          this.#complain(error.message);
        },
      );
    find("#person-report").onclick = (click) => {
      // The dialog stays open, with what was typed, until the report is saved.
      click.preventDefault();
      this.#report(username, reason);
    };
    openDialog(this.#dialog);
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
   * @param {HTMLInputElement} reason
   */
  async #report(username, reason) {
    if (!reason.value.trim()) {
      reason.focus();
      return this.#complain(gettext("Say what happened, so that the host knows what to look for."));
    }
    try {
      await api("POST", `matches/${this.#data.match.id}/reports/`, { username, reason: reason.value });
      this.#dialog.close();
      explain(gettext("Thank you. Your report has been saved for this site’s host."));
    } catch (error) {
      this.#complain(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} problem */
  #complain(problem) {
    setText(find("#person-problem"), problem);
    find("#person-problem").hidden = !problem;
  }
}

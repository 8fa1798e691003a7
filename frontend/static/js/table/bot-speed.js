import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { explain } from "./toast.js";

/** The choice of the bots' speed, for someone who is alone with them. */
export class BotSpeedChoice {
  /** @type {HTMLSelectElement} */
  #choice = find("#bot-speed");
  #inForce = this.#choice.value;

  /** @param {string} matchId */
  constructor(matchId) {
    this.#choice.disabled = false;
    this.#choice.addEventListener("change", () =>
      api("PUT", `matches/${matchId}/bot-speed/`, { bot_speed: this.#choice.value }).catch((error) => {
        this.#choice.value = this.#inForce;
        explain(error.message);
      }),
    );
  }

  /** @param {Table} table */
  show(table) {
    const people = table.seats.filter((who) => who.kind !== "bot");
    this.#choice.parentElement?.toggleAttribute("hidden", people.length > 1);
    this.#choice.value = this.#inForce = table.bot_speed;
  }
}

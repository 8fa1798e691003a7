import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { pictureFor } from "../table/event-pictures.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * A line that jumps to a move.
 * @param {Player} player
 * @param {number} index
 * @param {Node | string} picture
 */
export function moveLine(player, index, picture) {
  const button = make(
    "button",
    {},
    make("span", { "aria-hidden": "true" }, picture),
    make("span", {}, player.reel.describe(index)),
  );
  button.onclick = () => player.goTo(index);
  return make("li", {}, button);
}

/** The moves of the round in view. One round at a time keeps the list quick in the longest match. */
export class MoveList {
  #list = find(".move-list");
  /** @type {HTMLSelectElement} */
  #rounds = find("#round");
  #first = -1;
  /** @type {import("./reel.js").Reel | null} */
  #reel = null;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const { roundStarts, frames } = player.reel;
    const options = roundStarts.map((start) =>
      make("option", { value: String(start) }, gettext("Round %(round)s", { round: frames[start].view.round })),
    );
    this.#rounds.replaceChildren(...options);
    this.#rounds.addEventListener("change", () => player.goTo(Number(this.#rounds.value)));
    player.addEventListener("move", () => this.#show());
    new ResizeObserver(() => this.#show()).observe(this.#list);
  }

  #show() {
    const { reel, index } = this.#player;
    const { first, last } = reel.roundAround(index);
    if (first !== this.#first || reel !== this.#reel) {
      [this.#first, this.#reel] = [first, reel];
      this.#rounds.value = String(first);
      this.#list.replaceChildren(
        ...Array.from({ length: last - first + 1 }, (_, offset) => this.#line(first + offset)),
      );
    }
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.#list.children[index - first];
    current?.firstElementChild?.setAttribute("aria-current", "step");
    current?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  #line(index) {
    const pictures = this.#player.reel.frames[index].events.map(pictureFor);
    return moveLine(this.#player, index, pictures.findLast(Boolean) ?? "");
  }
}

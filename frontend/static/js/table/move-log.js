import { cardElement } from "../cards/card.js";
import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { sentenceFor } from "./narration.js";

const MOST_LINES = 400;
const MOST_SPOKEN = 12;

/** The list of moves, and the live region that reads new ones aloud. */
export class MoveLog {
  #list = find(".move-log");
  #narrator = find("#narrator");
  #cast;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.#cast = cast;
  }

  /**
   * @param {MatchEvent} event
   * @param {{aloud: boolean}} how
   */
  add(event, { aloud }) {
    const said = sentenceFor(event, this.#cast);
    if (!said) return;
    const isForMe = event.automatic && "seat" in event && event.seat === this.#cast.me;
    const sentence = isForMe ? gettext("%(move)s (Automatic.)", { move: said }) : said;
    const picture = make("span", { "aria-hidden": "true" }, ...("card" in event ? [cardElement(event.card)] : []));
    // Newest first: the latest move is always in view, with no scrolling to manage.
    this.#list.prepend(make("li", { class: event.type }, picture, make("span", {}, sentence)));
    if (this.#list.childElementCount > MOST_LINES) this.#list.lastElementChild?.remove();
    if (!aloud) return;
    this.#narrator.append(make("p", {}, sentence));
    if (this.#narrator.childElementCount > MOST_SPOKEN) this.#narrator.firstElementChild?.remove();
  }
}

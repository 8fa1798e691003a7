import { find, make } from "../lib/dom.js";
import { gettext, listOf } from "../lib/i18n.js";
import { pictureFor } from "./event-pictures.js";
import { castFor, sentenceFor } from "./narration.js";

// The first list loads the language's data, which would drop frames in the middle of a move.
listOf([]);

const MOST_LINES = 400;
const MOST_SPOKEN = 12;

/** The list of moves, and the live region that reads new ones aloud. */
export class MoveLog {
  /** @type {MatchEvent[]} Those that have a line, oldest first. */
  events = [];
  #list = find(".move-log");
  #narrator = find("#narrator");
  #hasStandIn = false;
  /** @type {WeakSet<MatchEvent>} */
  #underStandIn = new WeakSet();
  #cast;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.#cast = cast;
  }

  /**
   * A stand-in may have been seated before the oldest event that is recalled.
   * @param {MatchEvent[]} events
   * @param {View} view After them.
   */
  beginAt(events, view) {
    const isSeatedLater = events.some((event) => event.type === "stand_in_seated" && event.seat === view.seat);
    this.#hasStandIn = !isSeatedLater && view.stand_ins.some((seat) => seat === view.seat);
  }

  /**
   * @param {MatchEvent} event
   * @param {{aloud: boolean}} how
   */
  add(event, { aloud }) {
    if (event.type === "stand_in_seated" && event.seat === this.#cast.me) this.#hasStandIn = true;
    const isBack = event.type === "player_returned" || event.type === "seat_changed_hands";
    if (isBack && event.seat === this.#cast.me) this.#hasStandIn = false;
    if (this.#hasStandIn) this.#underStandIn.add(event);
    const sentence = this.#sentence(event);
    if (!sentence) return;
    // Newest first: the latest move is always in view, with no scrolling to manage.
    this.#list.prepend(this.#line(event));
    if (this.events.push(event) > MOST_LINES) {
      this.events.shift();
      this.#list.lastElementChild?.remove();
    }
    if (!aloud) return;
    this.#narrator.append(make("p", {}, sentence));
    if (this.#narrator.childElementCount > MOST_SPOKEN) this.#narrator.firstElementChild?.remove();
  }

  /** Write it all again, with the names and the cards' words as they now are. */
  retell() {
    this.#list.replaceChildren(...this.events.toReversed().map((event) => this.#line(event)));
    this.#narrator.replaceChildren();
  }

  /** @param {MatchEvent} event */
  #sentence(event) {
    const said = sentenceFor(event, castFor(event, this.#cast, this.#underStandIn.has(event))) ?? "";
    const isForMe = said && event.automatic && "seat" in event && event.seat === this.#cast.me;
    // Translators: %(move)s is a whole sentence, about a move that was made for the reader.
    return isForMe ? gettext("%(move)s (Automatic.)", { move: said }) : said;
  }

  /** @param {MatchEvent} event */
  #line(event) {
    const picture = make("span", { "aria-hidden": "true" }, pictureFor(event) ?? "");
    return make("li", { class: event.type }, picture, make("span", {}, this.#sentence(event)));
  }
}

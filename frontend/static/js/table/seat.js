import { cardElement } from "../cards/card.js";
import { catalogue } from "../cards/catalogue.js";
import { avatarOf, avatarUrl } from "../lib/avatars.js";
import { make, setAttribute, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { backsSentence, sideAway } from "./backs.js";
import { exitOf } from "./moves.js";
import { arePartners, teamName } from "./teams.js";

const MOST_BACKS = 5;
// So near the limit, one penalty can put a seat out.
const CLOSE_SHARE = 0.8;
const HURRY_SECONDS = 10;
const RING_STEPS = 150;

/** One player at the table: face, clock ring, fanned backs, count and name plate. */
export class SeatElement extends HTMLElement {
  fan = make("span", { class: "fan", "aria-hidden": "true" });
  #ring = make("span", { class: "ring" });
  #avatar = avatarOf(null);
  #seconds = make("span", { class: "seconds", "aria-hidden": "true" });
  #count = make("span", { class: "count", "aria-hidden": "true" });
  #name = make("span", { class: "name", dir: "auto" });
  #score = make("span", { class: "score" });
  #team = make("span", { class: "team" });
  #label = make("span", { class: "status" });
  #spoken = make("span", { class: "visually-hidden" });
  #openHand = make("span", { class: "open-hand" });
  #seenBacks = make("button", { class: "card-button seen-backs", "aria-keyshortcuts": "V" });
  #limit = make("span", { class: "limit", "aria-hidden": "true" });
  #isOnClock = false;

  connectedCallback() {
    if (this.firstChild) return;
    this.setAttribute("role", "listitem");
    const portrait = make(
      "span",
      { class: "portrait" },
      this.#ring,
      this.#avatar,
      this.#seconds,
      this.fan,
      this.#count,
    );
    const details = make("span", { class: "details" }, this.#score, this.#team, this.#label);
    const plate = make("span", { class: "plate" }, this.#name, this.#spoken, details, this.#limit);
    this.append(portrait, plate);
  }

  /**
   * @param {Seat} who
   * @param {View} view
   * @param {boolean} isAway
   */
  show(who, view, isAway) {
    const { seat } = who;
    const cards = view.hand_sizes[seat];
    const exit = exitOf(seat, view);
    setAttribute(this, "data-seat", String(seat));
    this.classList.toggle("on-turn", view.turn === seat);
    this.classList.toggle("last-card", cards > 0 && cards <= catalogue().call_at && view.phase === "playing");
    this.classList.toggle("is-out", Boolean(exit));
    this.classList.toggle("knocked-out", exit?.place === null);
    this.classList.toggle("away", isAway || view.forfeits.includes(seat));
    this.classList.toggle("unfanned", seat === view.seat || Boolean(view.hands ?? view.backs));
    setAttribute(this.#avatar, "src", avatarUrl(who.face));
    setAttribute(this.#name, "title", who.name);
    setText(this.#name, who.name);
    setText(this.#count, String(cards));
    this.#showCount(cards, exit || view.phase !== "playing" ? null : catalogue().hand_limit);
    // Points say nothing until somebody has some, nor in a match of one round.
    this.#score.toggleAttribute("hidden", !(view.rules.target || view.rules.rounds) || !view.scores.some(Boolean));
    setText(this.#score, ngettext("%(count)s pt", "%(count)s pts", view.scores[seat]));
    setText(this.#team, teamLabel(seat, view));
    setText(this.#label, statusOf(who, view, isAway));
    this.#showBacks(Math.min(cards, MOST_BACKS));
    this.#showOpenHand(seat === view.seat ? undefined : view.hands?.[seat], view.side);
    this.#showSeenBacks(view.hands || seat === view.seat ? undefined : view.backs?.[seat], who, view);
  }

  /**
   * @param {number | null} secondsLeft
   * @param {number} secondsInAll
   */
  showClock(secondsLeft, secondsInAll) {
    if (secondsLeft === null && !this.#isOnClock) return;
    this.#isOnClock = secondsLeft !== null;
    const hurry = secondsLeft !== null && secondsLeft <= HURRY_SECONDS;
    const share = secondsLeft === null ? 1 : Math.min(1, secondsLeft / secondsInAll);
    // A finer step would paint the ring again for no visible change.
    this.#ring.style.setProperty("--time-left", String(Math.ceil(share * RING_STEPS) / RING_STEPS));
    this.classList.toggle("hurry", hurry);
    setText(this.#seconds, hurry ? String(Math.ceil(secondsLeft)) : "");
  }

  /**
   * @param {number} cards
   * @param {number | null} limit
   */
  #showCount(cards, limit) {
    this.#limit.toggleAttribute("hidden", !limit);
    if (!limit) return setText(this.#spoken, ngettext("%(count)s card", "%(count)s cards", cards));
    setText(
      this.#spoken,
      ngettext("%(count)s card, out at %(limit)s", "%(count)s cards, out at %(limit)s", cards, { limit }),
    );
    // Translators: Cards in a hand, and the number at which its player is out.
    setText(this.#limit, gettext("%(cards)s of %(limit)s", { cards, limit }));
    this.#limit.style.setProperty("--share", String(cards / limit));
    this.#limit.classList.toggle("close", cards / limit >= CLOSE_SHARE);
  }

  /**
   * @param {Card[] | undefined} cards
   * @param {Side | null} side
   */
  #showOpenHand(cards, side) {
    if (!cards) return this.#openHand.remove();
    const shown = `${side} ${cards}`;
    if (this.#openHand.dataset.cards !== shown)
      this.#openHand.replaceChildren(...cards.map((card) => cardElement(card)));
    this.#openHand.dataset.cards = shown;
    if (!this.#openHand.isConnected) this.prepend(this.#openHand);
  }

  /**
   * @param {Card[] | undefined} backs
   * @param {Seat} who
   * @param {View} view
   */
  #showSeenBacks(backs, who, view) {
    const strip = this.#seenBacks;
    if (!backs?.length) return strip.remove();
    const label = backsSentence(who.name, backs);
    if (strip.ariaLabel !== label) {
      const cards = backs.map((card) => make("span", { "aria-hidden": "true" }, cardElement(card, sideAway(view))));
      strip.replaceChildren(...cards);
      strip.ariaLabel = label;
    }
    if (!strip.isConnected) this.prepend(strip);
  }

  /** @param {number} count */
  #showBacks(count) {
    const { fan } = this;
    if (fan.childElementCount === count) return;
    while (fan.childElementCount > count) fan.lastChild?.remove();
    while (fan.childElementCount < count) {
      const back = cardElement();
      back.style.setProperty("--place", String(fan.childElementCount));
      fan.append(back);
    }
    fan.style.setProperty("--middle", String((count - 1) / 2));
  }
}
customElements.define("wc-seat", SeatElement);

/**
 * Whose side a seat is on. It has a place of its own, so that no status hides it.
 * @param {number} seat
 * @param {View} view
 */
export function teamLabel(seat, view) {
  const team = teamName(seat, view);
  return arePartners(view.seat, seat, view) ? gettext("Partner, %(team)s", { team }) : team;
}

/**
 * The one thing most worth knowing about who holds a seat.
 * @param {Seat} who
 * @param {View} view
 * @param {boolean} isAway
 */
export function statusOf(who, view, isAway) {
  // Translators: A tag on a player who resigned or ran out of time.
  if (view.forfeits.includes(who.seat)) return gettext("Forfeit");
  const exit = exitOf(who.seat, view);
  // Translators: "Place 2" is second place. "Out" is knocked out of the round.
  if (exit) return exit.place ? gettext("Place %(place)s", { place: exit.place }) : gettext("Out");
  if (view.stand_ins.includes(who.seat)) return gettext("Stand-in");
  if (who.vacation_until) return gettext("Vacation");
  if (isAway) return gettext("Away");
  if (who.kind === "bot" || who.kind === "bot_account") return gettext("Bot");
  return who.kind === "guest" && who.seat !== view.seat ? gettext("Guest") : "";
}

import { cardElement } from "../cards/card.js";
import { flash, make, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { arePartners, teamName } from "./teams.js";

const MOST_BACKS = 9;
const HURRY_SECONDS = 10;

/** One player at the table: name, fanned backs, count, score and clock ring. */
export class SeatElement extends HTMLElement {
  fan = make("span", { class: "fan", "aria-hidden": "true" });
  #avatar = make("span", { class: "avatar", "aria-hidden": "true" });
  #count = make("span", { class: "count", "aria-hidden": "true" });
  #name = make("span", { class: "name" });
  #score = make("span", { class: "score" });
  #team = make("span", { class: "team" });
  #label = make("span", { class: "status" });
  #spoken = make("span", { class: "visually-hidden" });
  #bubble = make("span", { class: "bubble", "aria-hidden": "true", hidden: "" });
  #openHand = make("span", { class: "open-hand" });
  #initial = "";

  connectedCallback() {
    this.setAttribute("role", "listitem");
    const portrait = make("span", { class: "portrait" }, this.fan, this.#avatar, this.#count);
    const details = make("span", { class: "details" }, this.#score, this.#team, this.#label);
    this.replaceChildren(portrait, this.#name, this.#spoken, details, this.#bubble);
  }

  /**
   * @param {Seat} who
   * @param {View} view
   * @param {boolean} isAway
   */
  show(who, view, isAway) {
    const { seat } = who;
    const cards = view.hand_sizes[seat];
    this.dataset.seat = String(seat);
    this.classList.toggle("on-turn", view.turn === seat);
    this.classList.toggle("last-card", cards === 1 && view.phase === "playing");
    this.classList.toggle("away", isAway || view.forfeits.includes(seat));
    this.#avatar.classList.add(`seat-${seat}`);
    this.#initial = [...who.name][0].toUpperCase();
    if (!this.classList.contains("hurry")) setText(this.#avatar, this.#initial);
    this.#name.title = who.name;
    setText(this.#name, who.name);
    setText(this.#count, String(cards));
    setText(this.#spoken, ngettext("%(count)s card", "%(count)s cards", cards));
    // In a match of one round, nobody has points until it is over.
    this.#score.hidden = !view.rules.target;
    setText(this.#score, gettext("%(points)s pts", { points: view.scores[seat] }));
    setText(this.#team, teamLabel(seat, view));
    setText(this.#label, statusOf(who, view, isAway));
    this.#showBacks(Math.min(cards, MOST_BACKS));
    this.#showOpenHand(seat === view.seat ? undefined : view.hands?.[seat]);
  }

  /**
   * @param {number | null} secondsLeft
   * @param {number} secondsInAll
   */
  showClock(secondsLeft, secondsInAll) {
    const hurry = secondsLeft !== null && secondsLeft <= HURRY_SECONDS;
    this.style.setProperty("--time-left", String(secondsLeft === null ? 1 : Math.min(1, secondsLeft / secondsInAll)));
    this.classList.toggle("hurry", hurry);
    setText(this.#avatar, hurry ? String(Math.ceil(secondsLeft)) : this.#initial);
  }

  /** @param {string} text */
  say(text) {
    this.#bubble.textContent = text;
    flash(this.#bubble, 2200);
  }

  /** @param {Card[] | undefined} cards */
  #showOpenHand(cards) {
    if (!cards) return this.#openHand.remove();
    if (this.#openHand.dataset.cards !== cards.join())
      this.#openHand.replaceChildren(...cards.map((card) => cardElement(card)));
    this.#openHand.dataset.cards = cards.join();
    if (!this.#openHand.isConnected) this.prepend(this.#openHand);
  }

  /** @param {number} count */
  #showBacks(count) {
    if (this.fan.childElementCount === count) return;
    const backs = Array.from({ length: count }, (_, index) => {
      const back = cardElement();
      back.style.setProperty("--offset", String(index - (count - 1) / 2));
      return back;
    });
    this.fan.replaceChildren(...backs);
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
  if (view.forfeits.includes(who.seat)) return gettext("Forfeit");
  if (view.stand_ins.includes(who.seat)) return gettext("Stand-in");
  if (who.vacation_until) return gettext("Vacation");
  if (isAway) return gettext("Away");
  if (who.kind === "bot" || who.kind === "bot_account") return gettext("Bot");
  return who.kind === "guest" && who.seat !== view.seat ? gettext("Guest") : "";
}

import { cardName } from "../cards/names.js";
import { gettext } from "../lib/i18n.js";

/** Who and what is at this table, by name. */
export class Cast {
  /**
   * @param {Table} table
   * @param {number | null} me
   * @param {RuleLine[]} ruleLines
   */
  constructor(table, me, ruleLines) {
    this.table = table;
    this.me = me;
    this.ruleLines = ruleLines;
  }

  /** @param {number} seat */
  name(seat) {
    return this.table.seats[seat].name;
  }

  /**
   * The name at the start of a sentence.
   * @param {number} seat
   */
  subject(seat) {
    return seat === this.me ? gettext("You") : this.name(seat);
  }

  /**
   * The name inside a sentence.
   * @param {number} seat
   */
  object(seat) {
    return seat === this.me ? gettext("you") : this.name(seat);
  }

  /**
   * What a custom card does at this table, and the words written on it.
   * @param {Card} card
   */
  customRule(card) {
    const custom = this.ruleLines.find((line) => line.card === card);
    if (!custom) return "";
    return custom.detail
      ? gettext("%(title)s: “%(detail)s”", { title: custom.title, detail: custom.detail })
      : custom.title;
  }

  /** @param {Card} card */
  card(card) {
    const rule = this.customRule(card);
    return rule ? `${cardName(card)} (${rule})` : cardName(card);
  }
}

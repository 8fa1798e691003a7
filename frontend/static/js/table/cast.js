import { gettext } from "../lib/i18n.js";

/** Who is at this table, by name. Guests may share a name, so all but its first holder get a number. */
export class Cast {
  /** @type {Map<string, (number | string)[]>} For each name, the seats and spectators that go by it. */
  #holders = new Map();
  /** @type {FormerHolder[]} Earliest first. */
  formerHolders = [];
  #table;

  /**
   * @param {Table} table
   * @param {number | null} me
   */
  constructor(table, me) {
    this.#table = this.#withDistinctNames(table);
    this.me = me;
  }

  get table() {
    return this.#table;
  }

  set table(table) {
    this.#holders.clear();
    this.#table = this.#withDistinctNames(table);
  }

  /** @param {number} seat */
  name(seat) {
    return this.table.seats[seat].name;
  }

  /**
   * Those who sat here at an event.
   * @param {number} seq
   * @returns {Cast}
   */
  asOf(seq) {
    const earlier = this.formerHolders.filter((holder) => seq < holder.until);
    if (!earlier.length) return this;
    const seats = this.table.seats.map((who) => earlier.find((holder) => holder.seat === who.seat) ?? who);
    return new Cast({ ...this.table, seats }, earlier.some((holder) => holder.seat === this.me) ? null : this.me);
  }

  /** The same table, for telling of a time when a bot played the viewer's cards. */
  withStandIn() {
    // Translators: Stands in a sentence like any name, for the bot that plays this person's cards.
    const label = (/** @type {string} */ name) => gettext("%(name)s (stand-in)", { name });
    const seats = this.table.seats.map((who) => (who.seat === this.me ? { ...who, name: label(who.name) } : who));
    return new Cast({ ...this.table, seats }, null);
  }

  /**
   * @param {ChatMessage} message
   * @returns {{seat: number | null, name: string, username: string | null}}
   */
  authorOf({ name, username }) {
    const seated = this.table.seats.find((who) => who.username === username);
    return seated ?? { seat: null, name: this.#distinct(name, username), username };
  }

  /** @param {Table} table */
  #withDistinctNames(table) {
    return { ...table, seats: table.seats.map((who) => ({ ...who, name: this.#distinct(who.name, who.seat) })) };
  }

  /**
   * @param {string} name
   * @param {number | string} holder
   */
  #distinct(name, holder) {
    const holders = [...new Set(this.#holders.get(name.toLowerCase())).add(holder)];
    this.#holders.set(name.toLowerCase(), holders);
    const number = holders.indexOf(holder) + 1;
    return number === 1 ? name : gettext("%(name)s (%(number)s)", { name, number });
  }
}

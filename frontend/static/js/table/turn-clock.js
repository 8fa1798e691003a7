/** Runs the ring of the seat on the clock, by the server's time. */
export class TurnClock {
  /** @type {{seat: number, endsAt: number} | null} */
  #running = null;
  #timer = 0;
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Update} update Just received, so that its `now` is still true. */
  set({ clock, now }) {
    this.#running = clock && { seat: clock.seat, endsAt: Date.now() + Date.parse(clock.ends_at) - Date.parse(now) };
    clearInterval(this.#timer);
    // Over days, ten ticks a second would only drain a battery.
    const tick = this.#board.cast.table.pace === "live" ? 100 : 1000;
    if (clock) this.#timer = setInterval(() => this.#tick(), tick);
    this.#tick();
  }

  #tick() {
    const running = this.#running;
    this.#board.seats.forEach((element, seat) => {
      const secondsLeft = running?.seat === seat ? Math.max(0, (running.endsAt - Date.now()) / 1000) : null;
      element.showClock(secondsLeft, this.#board.cast.table.turn_seconds || 1);
    });
  }
}

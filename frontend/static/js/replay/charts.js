import { find, make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { moveLine } from "./move-list.js";

/** @typedef {import("./player.js").Player} Player */

const [WIDTH, HEIGHT] = [330, 140];
const PLOT = { left: 28, right: WIDTH - 6, top: 16, bottom: HEIGHT - 6 };
// Lines differ by dash and marks by shape, so that neither relies on color.
const DASHES = ["none", "6 3", "2 2", "9 3 2 3", "12 4"];
const MARKS = { challenge: "◆", catch: "●", penalty: "▲" };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {number} seat
 * @param {string} d
 */
function series(seat, d) {
  return svg("path", { class: `series seat-${seat}`, "stroke-dasharray": DASHES[seat % DASHES.length], d });
}

/** One number for each seat, over a stretch of moves. A click jumps there. */
class Chart {
  #cursor = svg("line", { class: "cursor", y1: PLOT.top, y2: PLOT.bottom });
  #span = { first: -1, last: -1 };
  #root;
  #player;
  #valuesIn;

  /**
   * @param {SVGSVGElement} root
   * @param {Player} player
   * @param {(view: View) => number[]} valuesIn
   */
  constructor(root, player, valuesIn) {
    this.#root = root;
    this.#player = player;
    this.#valuesIn = valuesIn;
    root.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
    root.addEventListener("click", (event) => {
      const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());
      const share = Math.max(0, Math.min(1, (x - PLOT.left) / (PLOT.right - PLOT.left)));
      player.goTo(Math.round(this.#span.first + share * (this.#span.last - this.#span.first)));
    });
  }

  /** @param {{first: number, last: number}} span */
  show(span) {
    if (span.first !== this.#span.first) {
      this.#span = span;
      this.#draw();
    }
    for (const end of ["x1", "x2"])
      this.#cursor.setAttribute(end, String(this.#x(Math.max(span.first, this.#player.index))));
  }

  /** @param {number} index */
  #x(index) {
    const { first, last } = this.#span;
    return PLOT.left + ((index - first) / Math.max(1, last - first)) * (PLOT.right - PLOT.left);
  }

  #draw() {
    const { reel } = this.#player;
    const { first, last } = this.#span;
    const rows = reel.frames.slice(first, last + 1).map((frame) => this.#valuesIn(frame.view));
    const highest = rows.reduce((most, row) => Math.max(most, ...row), 1);
    const unit = highest > 40 ? 50 : 2;
    const top = Math.ceil(highest / unit) * unit;
    const y = (/** @type {number} */ value) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);

    const grid = [0, top / 2, top].flatMap((value) => [
      svg("line", { class: "grid", x1: PLOT.left, x2: PLOT.right, y1: y(value), y2: y(value) }),
      svg("text", { x: PLOT.left - 5, y: y(value) + 3, "text-anchor": "end" }, String(value)),
    ]);
    const lines = rows[0].map((start, seat) => {
      const steps = rows.flatMap((row, at) =>
        at && row[seat] !== rows[at - 1][seat] ? `H${this.#x(first + at)}V${y(row[seat])}` : [],
      );
      return series(seat, `M${PLOT.left} ${y(start)}${steps.join("")}H${PLOT.right}`);
    });
    const marks = rows.flatMap((_, at) => {
      const moment = reel.momentAt(first + at);
      return moment ? svg("text", { class: `mark ${moment}`, x: this.#x(first + at), y: 10 }, MARKS[moment]) : [];
    });
    this.#root.replaceChildren(...grid, ...lines, ...marks, this.#cursor);
  }
}

/**
 * Draw hand sizes and scores, and list the challenges, catches and big penalties that they mark.
 * @param {Player} player
 */
export function connectCharts(player) {
  const hands = new Chart(find("#hand-chart"), player, (view) => view.hand_sizes);
  const scores = new Chart(find("#score-chart"), player, (view) => view.scores);
  /** @type {import("./reel.js").Reel | null} */
  let listed = null;
  player.addEventListener("move", () => {
    hands.show(player.reel.roundAround(player.index));
    scores.show({ first: 0, last: player.reel.last });
    // Each point of view tells the same moments in its own words.
    if (listed !== player.reel) listMoments(player);
    listed = player.reel;
  });

  const names = { challenge: gettext("Challenge"), catch: gettext("Catch"), penalty: gettext("Big penalty") };
  const seats = player.reel.cast.table.seats.map(({ seat, name }) =>
    make("li", {}, svg("svg", { width: 24, height: 8, "aria-hidden": "true" }, series(seat, "M0 4h24")), name),
  );
  const kinds = /** @type {import("./reel.js").Moment[]} */ (Object.keys(MARKS));
  find(".legend").replaceChildren(...seats, ...kinds.map((kind) => make("li", {}, markOf(kind), names[kind])));
}

/** @param {import("./reel.js").Moment} moment */
function markOf(moment) {
  return make("span", { class: `mark ${moment}`, "aria-hidden": "true" }, MARKS[moment]);
}

/** @param {Player} player */
function listMoments(player) {
  const lines = player.reel.frames.flatMap((_, index) => {
    const moment = player.reel.momentAt(index);
    return moment ? moveLine(player, index, markOf(moment)) : [];
  });
  find(".moments").replaceChildren(...lines);
}

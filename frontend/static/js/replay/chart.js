/** @typedef {import("./player.js").Player} Player */

const [WIDTH, HEIGHT] = [330, 140];
const PLOT = { left: 34, right: WIDTH - 6, top: 20, bottom: HEIGHT - 6 };
// Lines differ by dash and marks by shape, so that neither relies on color.
const DASHES = ["none", "6 3", "2 2", "9 3 2 3", "12 4"];
export const MARKS = {
  challenge: "◆",
  catch: "●",
  penalty: "▲",
  shot: "✸",
  flip: "◐",
  double: "★",
  out: "■",
  mistake: "✖",
};

/**
 * What a chart shows, by frame.
 * @typedef {object} Plot
 * @property {(index: number) => number[]} valuesAt One for each line.
 * @property {(index: number) => keyof typeof MARKS | null} markAt
 * @property {number} [top] Otherwise it fits the values.
 */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {number} seat
 * @param {string} d
 */
export function series(seat, d) {
  return svg("path", { class: `series seat-${seat}`, "stroke-dasharray": DASHES[seat % DASHES.length], d });
}

/** Lines over a stretch of moves. A click jumps there. */
export class Chart {
  #cursor = svg("line", { class: "cursor", y1: PLOT.top, y2: PLOT.bottom });
  #span = { first: -1, last: -1 };
  #root;
  #player;
  #plot;

  /**
   * @param {SVGSVGElement} root
   * @param {Player} player
   * @param {Plot} plot
   */
  constructor(root, player, plot) {
    this.#root = root;
    this.#player = player;
    this.#plot = plot;
    root.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
    root.onclick = (event) => {
      const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());
      const share = Math.max(0, Math.min(1, (x - PLOT.left) / (PLOT.right - PLOT.left)));
      player.goTo(Math.round(this.#span.first + share * (this.#span.last - this.#span.first)));
    };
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
    const { first, last } = this.#span;
    const rows = Array.from({ length: last - first + 1 }, (_, at) => this.#plot.valuesAt(first + at));
    const highest = rows.reduce((most, row) => Math.max(most, ...row), 1);
    const unit = highest > 40 ? 50 : 2;
    const top = this.#plot.top ?? Math.ceil(highest / unit) * unit;
    const y = (/** @type {number} */ value) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);

    const grid = [0, top / 2, top].flatMap((value) => [
      svg("line", { class: "grid", x1: PLOT.left, x2: PLOT.right, y1: y(value), y2: y(value) }),
      svg("text", { x: PLOT.left - 5, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ]);
    const lines = rows[0].map((start, seat) => {
      const steps = rows.flatMap((row, at) =>
        at && row[seat] !== rows[at - 1][seat] ? `H${this.#x(first + at)}V${y(row[seat])}` : [],
      );
      return series(seat, `M${PLOT.left} ${y(start)}${steps.join("")}H${PLOT.right}`);
    });
    const marks = rows.flatMap((_, at) => {
      const moment = this.#plot.markAt(first + at);
      return moment ? svg("text", { class: `mark ${moment}`, x: this.#x(first + at), y: 12 }, MARKS[moment]) : [];
    });
    this.#root.replaceChildren(...grid, ...lines, ...marks, this.#cursor);
  }
}

// Who sits where around the table.

/** @typedef {"upright" | "sideways" | "wide"} Shape */

/** @type {Record<Shape, number[]>} How many sit along each side, by how many there are. The rest sit across. */
const ON_EACH_SIDE = {
  upright: [0, 0, 0, 0, 0, 0, 2, 2, 3, 3, 3],
  sideways: [0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2],
  wide: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3],
};

/**
 * Clockwise from the viewer's left hand.
 * @template T
 * @param {T[]} seats
 * @param {Shape} shape
 */
export function railsFor(seats, shape) {
  const side = ON_EACH_SIDE[shape][seats.length];
  const farEnd = seats.length - side;
  return { left: seats.slice(0, side), far: seats.slice(side, farEnd), right: seats.slice(farEnd) };
}

/**
 * The style sheets tell the shapes apart in the same way.
 * @param {{innerWidth: number, innerHeight: number}} screen
 * @returns {Shape}
 */
export function shapeOf({ innerWidth: width, innerHeight: height }) {
  if (height < 480 && width > height) return "sideways";
  return width < 700 ? "upright" : "wide";
}

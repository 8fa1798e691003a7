// Shorthand for the SVG that cards are drawn in.

/** @param {string} d */
export const path = (d) => `<path d="${d}"/>`;

/**
 * @param {string} content
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export function place(content, x, y, scale) {
  // A group costs time in every frame, so none is made that does nothing.
  if (!content || (x === 0 && y === 0 && scale === 1)) return content;
  return `<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;
}

/**
 * @param {string} name
 * @param {string} content
 */
export const group = (name, content) => content && `<g class="${name}">${content}</g>`;

/** @param {string} content */
export const upsideDown = (content) => `<g transform="rotate(180)">${content}</g>`;

// Shorthand for the SVG that cards are drawn in.

/** @param {string} d */
export const path = (d) => `<path d="${d}"/>`;

/**
 * @param {string} content
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export const place = (content, x, y, scale) => `<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;

/**
 * @param {string} name
 * @param {string} content
 */
export const group = (name, content) => `<g class="${name}">${content}</g>`;

/** @param {string} content */
export const upsideDown = (content) => `<g transform="rotate(180)">${content}</g>`;

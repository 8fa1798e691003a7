// A press changes what is under the finger: Pass takes the place of Draw, and the next card slides up.
// So the second half of a double tap on a button reaches nothing, unless the button has `data-repeats`.

const DOUBLE_TAP_MS = 500;
const FINGERTIP_PX = 32;

/** @type {{at: number, x: number, y: number} | null} */
let lastPress = null;

/** @param {Event} event */
function isOnSinglePressButton({ target }) {
  return target instanceof Element && Boolean(target.closest("button:not([data-repeats])"));
}

/** @param {MouseEvent} click */
function dropSecondTap(click) {
  const { detail, timeStamp: at, clientX: x, clientY: y } = click;
  // The click of a key or of a script.
  if (!detail) return;
  if (lastPress && at - lastPress.at < DOUBLE_TAP_MS && Math.hypot(x - lastPress.x, y - lastPress.y) < FINGERTIP_PX) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastPress = isOnSinglePressButton(click) ? { at, x, y } : null;
  }
}

/**
 * Enter, held down, would likewise press whatever took the focus next.
 * @param {KeyboardEvent} key
 */
function dropHeldEnter(key) {
  if (key.repeat && key.key === "Enter" && isOnSinglePressButton(key)) key.preventDefault();
}

addEventListener("click", dropSecondTap, { capture: true });
addEventListener("keydown", dropHeldEnter, { capture: true });

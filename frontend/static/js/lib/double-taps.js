// A press changes what is under the finger: Pass takes the place of Draw, and the next card slides up.
// So the second half of a double tap on a button reaches nothing, unless the button has `data-repeats`.

const DOUBLE_TAP_MS = 500;
const FINGERTIP_PX = 32;

/** @type {{at: number, x: number, y: number, button: Element} | null} */
let lastPress = null;

/** @param {Event} event */
function singlePressButtonAt({ target }) {
  return target instanceof Element ? target.closest("button:not([data-repeats])") : null;
}

/** @param {MouseEvent} click */
function dropSecondTap(click) {
  const { detail, timeStamp: at, clientX: x, clientY: y } = click;
  // The click of a key or of a script.
  if (!detail) return;
  const button = singlePressButtonAt(click);
  const isSoonAndNear =
    lastPress && at - lastPress.at < DOUBLE_TAP_MS && Math.hypot(x - lastPress.x, y - lastPress.y) < FINGERTIP_PX;
  // Selecting a card moves nothing, and its partner may lie right beside it.
  const isNextPick = lastPress?.button.matches(".selected") && button !== lastPress.button;
  if (isSoonAndNear && !isNextPick) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastPress = button && { at, x, y, button };
  }
}

/**
 * Enter, held down, would likewise press whatever took the focus next.
 * @param {KeyboardEvent} key
 */
function dropHeldEnter(key) {
  if (key.repeat && key.key === "Enter" && singlePressButtonAt(key)) key.preventDefault();
}

addEventListener("click", dropSecondTap, { capture: true });
addEventListener("keydown", dropHeldEnter, { capture: true });

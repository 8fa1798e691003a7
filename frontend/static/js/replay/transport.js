import { find, setText } from "../lib/dom.js";

/**
 * Join the playback buttons, the scrubber and the keyboard to a player.
 * @param {import("./player.js").Player} player
 */
export function connectTransport(player) {
  /** @type {HTMLInputElement[]} */
  const [scrubber, speed] = [find("#scrubber"), find("#speed")];
  /** @type {[button: string | null, key: string, action: () => void][]} */
  const bindings = [
    ["#back", "ArrowLeft", () => player.goTo(player.index - 1)],
    ["#forward", "ArrowRight", () => player.goTo(player.index + 1)],
    ["#round-back", "ArrowUp", () => player.skipRound(-1)],
    ["#round-forward", "ArrowDown", () => player.skipRound(1)],
    ["#play", " ", () => player.togglePlay()],
    ["#open-hands", "h", () => player.toggleHands()],
    [null, "Home", () => player.goTo(0)],
    [null, "End", () => player.goTo(player.reel.last)],
  ];

  for (const [button, , action] of bindings) if (button) find(button).addEventListener("click", action);
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTheFieldsOwn =
      target.closest("select, input:not(#scrubber)") || (event.key === " " && target.closest("button"));
    const binding = bindings.find(([, key]) => key.toLowerCase() === event.key.toLowerCase());
    if (!binding || isTheFieldsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    binding[2]();
  });
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });

  player.addEventListener("move", () => {
    scrubber.max = String(player.reel.last);
    scrubber.value = String(player.index);
    setText(find("#position"), `${player.index} / ${player.reel.last}`);
    find("#play").ariaPressed = String(player.isPlaying);
    find("#open-hands").ariaPressed = String(player.handsAreOpen);
  });
}

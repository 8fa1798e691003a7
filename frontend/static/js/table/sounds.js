import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

/** The mute button, and the way to the tunes. */
export class Sounds {
  #isOn = recall("sound", true);
  /** Made now, though it stays silent, since making it would stall the first card played. */
  #audio = this.#isOn ? new AudioContext() : null;
  /** @type {Promise<typeof import("./tunes.js") | null> | null} */
  #tunes = null;

  constructor() {
    const button = find("#sound");
    button.ariaPressed = String(this.#isOn);
    button.addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      button.ariaPressed = String(this.#isOn);
      remember("sound", this.#isOn);
    });
    // Browsers allow sound only once the person has done something on the page. A drag makes no click.
    for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, () => this.#wake());
    // Some count the press that led here, and then the deal and the first turn are heard too.
    this.#audio?.addEventListener("statechange", () => this.#wake(), { once: true });
  }

  /** @param {keyof typeof import("./tunes.js").TUNES} name */
  async play(name) {
    const tunes = await this.#tunes;
    if (this.#isOn && this.#audio) tunes?.playTune(name, this.#audio);
  }

  #wake() {
    if (!this.#isOn) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume();
    this.#tunes ??= import("./tunes.js").catch(() => null);
  }
}

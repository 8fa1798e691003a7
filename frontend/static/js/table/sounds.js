// Short synthesized sounds: no files to load.

import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

/** Each tune is a waveform, a note length in seconds, and pitches in hertz. */
const TUNES = /** @type {const} */ ({
  play: ["triangle", 0.07, [330]],
  draw: ["triangle", 0.05, [196, 220]],
  turn: ["sine", 0.11, [659, 880]],
  uno: ["triangle", 0.1, [784, 1047, 1319]],
  trouble: ["triangle", 0.13, [311, 233]],
  win: ["triangle", 0.14, [523, 659, 784, 1047]],
  chat: ["sine", 0.06, [988]],
});

export class Sounds {
  #isOn = recall("sound", true);
  /** @type {AudioContext | null} */
  #audio = null;

  constructor() {
    const button = find("#sound");
    button.ariaPressed = String(this.#isOn);
    button.addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      button.ariaPressed = String(this.#isOn);
      remember("sound", this.#isOn);
    });
    // Browsers allow sound only once the person has done something on the page.
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, () => {
        this.#audio ??= new AudioContext();
        this.#audio.resume();
      });
    }
  }

  /**
   * @param {MatchEvent} event
   * @param {number | null} me
   */
  accompany(event, me) {
    if (event.type === "card_played") this.play("play");
    if (event.type === "cards_drawn") this.play("draw");
    if (event.type === "turn_began" && event.seat === me) this.play("turn");
    if (event.type === "uno_called") this.play("uno");
    if (event.type === "uno_caught" || event.type === "challenged") this.play("trouble");
    if (event.type === "round_ended") this.play("win");
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    const audio = this.#audio;
    if (!this.#isOn || !audio) return;
    const [type, length, pitches] = TUNES[name];
    pitches.forEach((frequency, index) => {
      const start = audio.currentTime + index * length;
      const note = new OscillatorNode(audio, { type, frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + 2 * length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 2 * length);
    });
  }
}

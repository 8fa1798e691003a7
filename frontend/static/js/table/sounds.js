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
  flip: ["sine", 0.06, [880, 698, 554, 440, 349, 277, 220]],
  wind_up: ["square", 0.07, [82, 87, 98, 110, 123, 139]],
  click: ["square", 0.015, [1400, 700]],
  burst: ["sawtooth", 0.04, [147, 587, 131, 523, 117, 466]],
  sweep: ["triangle", 0.04, [523, 440, 370, 330]],
  match: ["triangle", 0.07, [440, 587]],
  bonus: ["sine", 0.07, [587, 740, 880, 1175]],
  knockout: ["sawtooth", 0.16, [196, 165, 131, 98]],
  chat: ["sine", 0.06, [988]],
});

/** @type {Partial<Record<MatchEvent["type"], keyof typeof TUNES>>} */
const TUNE_OF = {
  card_played: "play",
  card_placed: "play",
  cards_drawn: "draw",
  row_filled: "draw",
  cards_discarded: "sweep",
  table_flipped: "flip",
  uno_called: "uno",
  uno_caught: "trouble",
  challenged: "trouble",
  seat_went_out: "bonus",
  seat_knocked_out: "knockout",
  round_ended: "win",
};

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
    const tune = TUNE_OF[event.type];
    if (tune) this.play(tune);
    if (event.type === "turn_began" && event.seat === me) this.play("turn");
    if (event.type === "uno_readied" && event.seat === me) this.play("chat");
    if (event.type === "launcher_pressed") this.play(event.shot ? "burst" : "click");
    if (event.type === "row_matched") this.play(event.bonus ? "bonus" : "match");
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
      // These waveforms sound far louder than the smooth ones.
      const loudness = type === "square" || type === "sawtooth" ? 0.05 : 0.14;
      volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + 2 * length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 2 * length);
    });
  }
}

// Every sound, as notes for a small synthesizer: there are no files to load.

/**
 * A wave, the seconds that a note takes, and the notes in hertz. A pair slides, and 0 is a rest.
 * @typedef {[wave: OscillatorType | "noise", seconds: number, ...notes: (number | [number, number])[]]} Voice
 */

/** @type {Record<import("./moments.js").Moment | "chat" | "wind_up", Voice[]>} */
// biome-ignore format: a tune to a line
export const TUNES = {
  deal: [["noise", 0.06, 2400, 2800, 2400, 3000, 2600, 3200, 2800, 3400]],
  turn_up: [["noise", 0.07, [1200, 3000]], ["sine", 0.07, 0, 523]],
  reshuffle: [["noise", 0.03, 3000, 1800, 3200, 1900, 3400, 2000, 3600, 2100, 3800, 2200]],
  play: [["noise", 0.05, 1500], ["triangle", 0.06, [330, 220]]],
  place: [["noise", 0.04, 900], ["triangle", 0.06, 262]],
  draw: [["noise", 0.11, [900, 2600]]],
  pay: [["noise", 0.07, 1400, 1200, 1000], ["triangle", 0.07, 262, 233, 208]],
  pass: [["triangle", 0.045, 175, 0, 175]],
  my_turn: [["sine", 0.11, 659, 880]],
  wild: [["sine", 0.055, 523, 659, 831, 1047, 1319]],
  penalty: [["triangle", 0.1, 0, [392, 196], [330, 165]], ["noise", 0.1, 0, 700, 600]],
  big_penalty: [["sawtooth", 0.22, [880, 220]], ["sine", 0.24, 0, [150, 40]], ["noise", 0.24, 0, [900, 120]]],
  everyone_draws: [["square", 0.07, 392, 311, 392, 311, 262]],
  deflect: [["triangle", 0.09, [300, 1500], [1500, 900]]],
  roulette: [["square", 0.035, 900, 0, 800, 0, 700, 0, 0, 600, 0, 0, 0, 500]],
  jump_in: [["sine", 0.16, [200, 900]], ["noise", 0.08, 0, 0, 1800]],
  skip: [["square", 0.07, 466, 0, [233, 175]]],
  skip_everyone: [["square", 0.06, 587, 466, 370, 294, [233, 147]]],
  reverse: [["triangle", 0.17, [880, 294], [294, 880]], ["noise", 0.17, [3000, 600], [600, 3000]]],
  swap: [["sine", 0.3, [330, 784]], ["triangle", 0.3, [784, 330]]],
  rotate: [["sine", 0.1, [330, 440], [392, 523], [494, 659], [587, 784]]],
  shuffle: [["noise", 0.09, [600, 3000], [3000, 600], [600, 3000], [3000, 600]], ["sine", 0.09, 440, 349, 587, 392]],
  discard_all: [["triangle", 0.04, 784, 659, 523, 440, 370, 330]],
  flip: [["sine", 0.06, 880, 698, 554, 440, 349, 277, 220], ["noise", 0.4, [4000, 300]]],
  wind_up: [["square", 0.07, 82, 87, 98, 110, 123, 139]],
  click: [["square", 0.015, 1400, 700]],
  shot: [["sawtooth", 0.04, 147, 587, 131, 523, 117, 466], ["noise", 0.2, [2000, 400]]],
  match: [["triangle", 0.07, 440, 587]],
  bonus: [["sine", 0.07, 587, 740, 880, 1175]],
  ready: [["sine", 0.05, 784, 784]],
  call: [["triangle", 0.13, [659, 784], 1047], ["sine", 0.13, [988, 1175], 1568]],
  catch: [["square", 0.05, 1245, 1760, 1245, 1760], ["sawtooth", 0.2, [200, 600]]],
  challenge_won: [["noise", 0.08, 400, 0, 400], ["triangle", 0.1, 0, 0, 0, 659, 988]],
  challenge_lost: [["noise", 0.08, 400, 0, 400], ["sawtooth", 0.15, 0, 0, 147, [139, 110]]],
  went_out: [["triangle", 0.08, 523, 659, [784, 1568]]],
  knockout: [["sawtooth", 0.16, 196, 165, 131, [98, 49]], ["noise", 0.2, 200]],
  time_out: [["square", 0.09, 220, 0, 220]],
  time_up: [["sine", 0.3, 1319, 1319, 1319], ["triangle", 0.3, 659, 659, 659]],
  leave: [["sine", 0.14, 440, 330, 220]],
  stand_in: [["square", 0.05, 523, 392, 659, 494]],
  arrive: [["sine", 0.16, 784, 622]],
  chat: [["sine", 0.06, [700, 1100]]],
  round_won: [["triangle", 0.09, 0, 523, 659, 784, 1047]],
  round_lost: [["triangle", 0.14, 0, 392, 330]],
  round_watched: [["sine", 0.12, 0, 523, 784]],
  won: [["triangle", 0.12, 523, 659, 784, 1047, 0, 880, 1047, 1319, 1568], ["triangle", 0.36, 131, 175, 196, 262]],
  team_won: [["triangle", 0.13, 523, 523, 698, 0, 784, 784, 1047], ["sine", 0.13, 659, 659, 880, 0, 988, 988, 1319]],
  lost: [["triangle", 0.24, 392, 349, 311, [294, 262]], ["sine", 0.48, 156, 131]],
  watched: [["sine", 0.15, 392, 523, 659], ["noise", 0.07, 0, 0, 1900, 2300, 1700, 2500, 2000, 2400, 1800, 2200]],
  no_result: [["sine", 0.2, 294, 294]],
};

// Waves with corners sound far louder than smooth ones.
const LOUDNESS = { sine: 0.14, triangle: 0.14, square: 0.06, sawtooth: 0.08, noise: 0.25, custom: 0 };

const STATIC = new Float32Array(2 ** 14).map(() => 2 * Math.random() - 1);
/** @type {AudioBuffer} */
let hiss;

/**
 * @param {keyof typeof TUNES} name
 * @param {BaseAudioContext} audio
 */
export function playTune(name, audio) {
  for (const [wave, seconds, ...notes] of TUNES[name]) {
    notes.forEach((note, index) => {
      if (!note) return;
      const [from, to] = Array.isArray(note) ? note : [note, note];
      const start = audio.currentTime + index * seconds;
      const end = start + 2 * seconds;
      const { source, pitched } = wave === "noise" ? noise(audio) : tone(audio, wave);
      const volume = new GainNode(audio);
      pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
      volume.gain.setValueAtTime(LOUDNESS[wave], start).exponentialRampToValueAtTime(0.001, end);
      pitched.connect(volume).connect(audio.destination);
      source.start(start);
      source.stop(end);
    });
  }
}

/**
 * @param {BaseAudioContext} audio
 * @param {OscillatorType} type
 */
function tone(audio, type) {
  const source = new OscillatorNode(audio, { type });
  return { source, pitched: source };
}

/** @param {BaseAudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = new AudioBuffer({ length: STATIC.length, sampleRate: audio.sampleRate });
    hiss.copyToChannel(STATIC, 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const pitched = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(pitched);
  return { source, pitched };
}

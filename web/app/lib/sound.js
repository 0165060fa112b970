// Sounds, synthesised on the spot.

import { recall, remember } from "./prefs.js";

/**
 * Each sound's wave, the seconds between its notes, and their pitches in hertz.
 * @type {Record<import("./game.js").Sound, [OscillatorType, number, number[]]>}
 */
const TUNES = {
  tap: ["sine", 0.03, [660]],
  deal: ["triangle", 0.035, [330, 392, 440]],
  flip: ["triangle", 0.03, [392, 587]],
  good: ["sine", 0.07, [523, 659, 784]],
  bad: ["triangle", 0.11, [196, 147]],
  turn: ["sine", 0.09, [587, 880]],
  land: ["sine", 0.05, [175]],
  win: ["triangle", 0.11, [523, 659, 784, 1047, 784, 1047]],
};
const VOLUME = 0.14;

/** @type {AudioContext | undefined} */
let audio;
let quietByDefault = false;

/**
 * A classroom starts silent, and remembers its own choice apart from the one made for play at home.
 * @param {boolean} quiet Holds until the page is left.
 */
export function setQuietByDefault(quiet) {
  quietByDefault = quiet;
}

const preference = () => (quietByDefault ? "soundInClass" : "sound");

/** @returns {boolean} */
export function soundOn() {
  return recall(preference(), !quietByDefault);
}

/** @param {boolean} on */
export function setSound(on) {
  remember(preference(), on);
}

/** @param {import("./game.js").Sound} name */
export function sound(name) {
  // Browsers refuse to play before the first click or key.
  if (!soundOn() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const [type, step, pitches] = TUNES[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 3;
    const note = new OscillatorNode(audio, { type, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

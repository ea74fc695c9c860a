// Soft chimes, made in the browser. A phone allows sound only after a first tap.

import { preferences } from "./storage.js";

/** In hertz, a note a beat. Zero is a rest. */
const TUNES = {
  turn: [659, 880],
  count: [523],
  stamp: [1175],
  good: [659, 784, 1047],
  bad: [330, 262],
  match: [784, 1047, 1319, 1568, 2093],
  near: [659, 784, 0, 740, 0, 880],
  out: [784, 0, 659, 0, 698, 784, 0, 1047],
  win: [523, 523, 523, 784, 0, 659, 784, 1047],
  clear: [523, 659, 784, 1047, 0, 880, 1047, 1319, 0, 1175, 1319, 1568],
};
const BEAT = 0.13;

/** @type {AudioContext | undefined} */
let audio;

export function isSoundOn() {
  return preferences.get("sound") !== false;
}

export function unlockSound() {
  if (!isSoundOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!audio || !isSoundOn()) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    if (!frequency) continue;
    const start = audio.currentTime + index * BEAT;
    const [note, volume] = [audio.createOscillator(), audio.createGain()];
    note.frequency.value = frequency;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.1, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}

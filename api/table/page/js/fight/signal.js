// What tells a player that it is their move when they are not looking: a buzz and a chime.
import { button } from "../dom.js";

let sounding = true;
/** @type {AudioContext | undefined} */
let audio;

export function soundSwitch() {
  const element = button("Sound", () => element.setAttribute("aria-pressed", String((sounding = !sounding))),
    { class: "small switch", "aria-pressed": String(sounding), title: "Chime when it is your move" });
  return element;
}

// A browser lets a page start sound only from a tap or a key.
for (const type of ["click", "keydown"]) window.addEventListener(type, () => document.querySelector(".switch") && (audio ??= new AudioContext()).resume());

export function signalMove() {
  if (!audio) return;
  navigator.vibrate?.([120, 80, 120]);
  if (!sounding) return;
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.2 });
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setTargetAtTime(0, now + 0.15, 0.1);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.7);
}

// Two rising notes. A browser stays silent until its page has been touched.

import { recall } from "../storage.js";

const NOTES = [
  { hertz: 660, delay: 0 },
  { hertz: 880, delay: 0.12 },
];
const VOLUME = 0.1;
const SILENCE = 0.001;
const SECONDS = 0.5;

/** @type {AudioContext | undefined} */
let context;

/** Safari allows sound only from a context that a press has woken. */
export function prepareChime() {
  function wake() {
    if (recall("sound") && "AudioContext" in window) {
      context ??= new AudioContext();
    }
  }
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

export function chime() {
  if (!recall("sound") || context?.state !== "running") {
    return;
  }
  for (const { hertz, delay } of NOTES) {
    const start = context.currentTime + delay;
    const note = new OscillatorNode(context, { frequency: hertz });
    const fading = new GainNode(context);
    fading.gain.setValueAtTime(VOLUME, start);
    fading.gain.exponentialRampToValueAtTime(SILENCE, start + SECONDS);
    note.connect(fading).connect(context.destination);
    note.start(start);
    note.stop(start + SECONDS);
  }
}

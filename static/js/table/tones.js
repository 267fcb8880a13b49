// What a phone with no Cantonese voice plays in place of a call.

/** In hertz: a win rises, a payment in mid-hand knocks twice, an undo falls. */
const TUNES = {
  win: [523, 659, 784, 1047],
  midHand: [392, 392],
  undo: [659, 440, 294],
  other: [587],
};
const NOTE_SECONDS = 0.14;

/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let audio;

/** A browser stays silent until this has been called inside a tap. */
export function unlockTones() {
  if (window.AudioContext) audio ??= new AudioContext();
  audio?.resume().catch(() => {});
}

/** @param {Tune} tune */
export function play(tune) {
  // Notes would pile up on a clock that has not started, and all sound at the first tap.
  if (!audio) return;
  unlockTones();
  for (const [index, hertz] of TUNES[tune].entries()) {
    const from = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.6, from, 0.005);
    volume.gain.setTargetAtTime(0, from + NOTE_SECONDS / 2, 0.02);
    note.connect(volume).connect(audio.destination);
    note.start(from);
    note.stop(from + 1.5 * NOTE_SECONDS);
  }
}

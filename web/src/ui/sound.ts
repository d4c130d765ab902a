import { settings } from "../storage/settings.ts";

let audio: AudioContext | undefined;

/** A piece on wood: a few tones that die at once. */
export function clack() {
  if (settings.sound.value === "off" || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  for (const [frequency, loudness, seconds] of [
    [420, 0.2, 0.07],
    [1250, 0.25, 0.045],
    [2900, 0.15, 0.025],
  ]) {
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(0.001, now + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }
}

export type Sound = 'tap' | 'region' | 'success' | 'warning';

/** Semitones above 440 Hz, played one after the other. They are of one scale, so any two agree. */
const TUNES: Record<Sound, number[]> = {
  tap: [3],
  region: [3, 7, 10],
  success: [3, 7, 10, 15, 19, 22],
  warning: [-12, -14],
};
const BEAT_S = 0.075;
const VOLUME = 0.07;

let speaker: AudioContext | undefined;

/** Soft plucks, made on the spot, so that there is nothing to download. */
export function play(sound: Sound): void {
  const audio = (speaker ??= new AudioContext());
  // A phone suspends the sound of an app that was hidden.
  void audio.resume();
  const ring = sound === 'tap' ? 0.08 : 0.45;
  TUNES[sound].forEach((semitones, beat) => {
    const start = audio.currentTime + beat * BEAT_S;
    const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
}

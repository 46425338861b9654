/** The table's sounds, synthesised from tones and filtered noise. */
import { createContext } from "preact";

/** One that dies away: it starts `at` some second, at a pitch in hertz. */
type Voice = [kind: "tone" | "noise", at: number, pitch: number, seconds: number, volume: number];

const LOUDNESS = 0.25;
const SILENT = 0.0001;

const chime = (...pitches: number[]) =>
  pitches.map((pitch, nth): Voice => ["tone", nth * 0.13, pitch, 0.7, 0.3]);

const VOICES = {
  tap: [
    ["noise", 0, 1700, 0.05, 1],
    ["tone", 0, 330, 0.07, 0.5],
  ],
  card: [
    ["noise", 0, 3200, 0.12, 0.5],
    ["noise", 0.05, 2200, 0.08, 0.5],
  ],
  dice: [0, 0.06, 0.15, 0.21, 0.32].map((at): Voice => ["noise", at, 2600 - 2000 * at, 0.04, 1]),
  blow: [
    ["noise", 0, 900, 0.12, 1],
    ["tone", 0, 150, 0.2, 0.8],
  ],
  fall: [
    ["noise", 0, 600, 0.25, 1],
    ["tone", 0, 130, 0.3, 0.8],
    ["tone", 0.12, 90, 0.45, 0.8],
  ],
  prize: chime(587, 880),
  turn: chime(784),
  won: chime(440, 587, 659, 880),
  lost: chime(440, 349, 294),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof VOICES;

/** Whether the switch in the header is on. */
export const SoundContext = createContext(false);

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

export function play(sound: Sound, delay = 0) {
  // A browser lets a page make no sound until it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= wake();
  const { context, noise } = audio;
  resume();
  // Its clock has stopped, so whatever was asked for meanwhile would all sound at once.
  if (context.state === "interrupted") return;
  for (const [kind, at, frequency, seconds, volume] of VOICES[sound]) {
    const start = context.currentTime + delay + at;
    const source =
      kind === "tone"
        ? new OscillatorNode(context, { frequency })
        : new AudioBufferSourceNode(context, { buffer: noise });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(volume * LOUDNESS, start);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    source.connect(band).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** A call or the lock screen leaves iOS "interrupted", and it may resume only within a touch. */
function resume() {
  if (audio?.context.state !== "running") audio?.context.resume().catch(() => {});
}

function wake() {
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, resume, { capture: true });
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  return { context, noise };
}

import { element } from "../shell/dom.ts";
import type { Speaker } from "../shell/speaker.ts";

const BARS = 120;

/** Loops a sound until the signal aborts. Space, or the button, pauses it. The demo's switch silences it. */
export function soundPreview(buffer: AudioBuffer, type: string, speaker: Speaker, signal: AbortSignal): HTMLElement[] {
  signal.throwIfAborted();
  // With a context of its own, suspending it is a pause and its clock is the place in the sound.
  const audio = new AudioContext();
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const volume = new GainNode(audio);
  const hint = element("span");
  speaker.follow((isOn) => {
    volume.gain.value = isOn ? 1 : 0;
    hint.textContent = isOn ? "Space pauses it." : "The demo's sound is off.";
  }, signal);
  source.connect(volume).connect(audio.destination);
  source.start();

  const toggle = (): Promise<void> => (audio.state === "running" ? audio.suspend() : audio.resume());
  const button = element("button", { type: "button", onclick: toggle }, "Play");
  audio.addEventListener("statechange", () => (button.textContent = audio.state === "running" ? "Pause" : "Play"));
  const onKeyDown = (event: KeyboardEvent): void => {
    // A control that has the focus has its own use for the key.
    if (event.code !== "Space" || (event.target as Element).closest("button, input, select")) return;
    event.preventDefault();
    if (!event.repeat) void toggle();
  };
  addEventListener("keydown", onKeyDown, { signal });

  const wave = waveform(buffer);
  const timer = setInterval(() => {
    wave.style.setProperty("--played", `${(100 * (audio.currentTime % buffer.duration)) / buffer.duration}%`);
  }, 30);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    void audio.close();
  });

  const caption = `${type}, ${buffer.duration.toFixed(1)} seconds, looping. `;
  return [element("p", { className: "aside player" }, button, element("span", {}, caption, hint)), wave];
}

function waveform(buffer: AudioBuffer): HTMLElement {
  const samples = buffer.getChannelData(0);
  const peaks = Array.from({ length: BARS }, (_, index) =>
    samples
      .subarray((index * samples.length) / BARS, ((index + 1) * samples.length) / BARS)
      .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
  const loudest = Math.max(...peaks) || 1;
  const bars = peaks.map((peak) => {
    const bar = element("span");
    bar.style.height = `${1 + (80 * peak) / loudest}%`;
    return bar;
  });
  return element("div", { className: "wave" }, ...bars);
}

import { expect, onTestFinished, test, vi } from "vitest";
import { hasArrived, latePack, ramp, tap } from "../testing/late-pack.ts";
import { wav } from "../testing/media.ts";

const SECONDS = 40;
/** A busy machine may start a node a little after its time. Each mistake that the cases look for is 0.1 s or more. */
const TOLERANCE_SECONDS = 0.06;
const SOUND = ramp(SECONDS);

async function startContext() {
  const context = new AudioContext({ sampleRate: 48_000 });
  onTestFinished(() => context.close());
  await context.resume();
  const until = (time) => expect.poll(() => context.currentTime, { interval: 20 }).toBeGreaterThan(time);
  await until(0);
  return { context, until };
}

type Play = (node: AudioBufferSourceNode, at: number) => void;
/** Each is still playing 25 s after `at`. A browser's own node is the judge of where it should be. */
const PLAYS: Record<string, Play> = {
  plain: (node, at) => node.start(at),
  "an offset and a duration": (node, at) => node.start(at, 2, 37),
  "loop points": (node, at) => Object.assign(node, { loop: true, loopStart: 30, loopEnd: 30.25 }).start(at, 29.9),
  "a loop from the end": (node, at) => Object.assign(node, { loop: true }).start(at, SECONDS - 0.1),
  "a rate and a detune": (node, at) => {
    node.playbackRate.value = 0.5;
    node.detune.setValueAtTime(700, 0);
    node.start(at);
  },
  "rates that change": (node, at) => {
    node.start(at);
    node.playbackRate.setValueAtTime(4, at + 0.05).linearRampToValueAtTime(0.5, at + 0.2);
    node.playbackRate.exponentialRampToValueAtTime(6, at + 0.3).setTargetAtTime(1, at + 0.35, 0.03);
  },
};

test("a sound that is started early is silent, and then joins in where the browser's own node is", async () => {
  const { context, until } = await startContext();
  const { decode, release } = await latePack({ "a.wav": SOUND });
  const [late, real] = [await decode(context, "a.wav"), await context.decodeAudioData(SOUND.slice().buffer)];
  const at = context.currentTime + 0.5;
  const pairs = Object.entries(PLAYS).map(([name, play]) => {
    const [alone, difference] = [tap(context), tap(context)];
    const [node, judge] = [new AudioBufferSourceNode(context, { buffer: late }), context.createBufferSource()];
    judge.buffer = real;
    node.connect(alone.input).connect(difference.input);
    judge.connect(new GainNode(context, { gain: -1 })).connect(difference.input);
    play(node, at);
    play(judge, at);
    return { name, alone, difference };
  });
  await until(at + 0.8);
  expect(pairs.map(({ alone }) => alone.peak())).toEqual(pairs.map(() => 0));

  release();
  await expect.poll(() => hasArrived(late)).toBe(true);
  await until(context.currentTime + 0.3);
  for (const { name, alone, difference } of pairs) {
    // The middle one, since the two may pass a loop's end a moment apart.
    const lagSeconds = difference.samples().map(Math.abs).sort()[1024] * SECONDS;
    expect.soft(alone.peak(), name).toBeGreaterThan(0.005);
    expect.soft(lagSeconds, name).toBeLessThan(TOLERANCE_SECONDS);
  }
});

test("a sound that never arrives ends when it would have, once, and a loop only when it is stopped", async () => {
  const { context, until } = await startContext();
  const { decode } = await latePack({ "a.wav": wav(0.4) });
  const buffer = await decode(context, "a.wav");
  const at = context.currentTime + 0.2;
  const ends = [];
  const play = (name, options, ...args) => {
    const node = new AudioBufferSourceNode(context, { buffer, ...options });
    node.onended = () => ends.push([name, context.currentTime - at]);
    node.start(at, ...args);
    return node;
  };
  const loop = play("loop", { loop: true });
  play("offset", {}, 0.3);
  play("duration", { loop: true }, 0, 0.2);
  play("stopped", { loop: true }).stop(at + 0.3);
  play("whole", {});
  play("slow", { playbackRate: 0.5 });
  await expect.poll(() => ends.length).toBe(5);
  const due = { offset: 0.1, duration: 0.2, stopped: 0.3, whole: 0.4, slow: 0.8 };
  expect(ends.map(([name]) => name)).toEqual(Object.keys(due));
  for (const [name, time] of ends) expect(time, name).toBeGreaterThanOrEqual(due[name] - 1e-6);

  expect(() => loop.start()).toThrow(expect.objectContaining({ name: "InvalidStateError" }));
  expect(() => loop.stop(-1)).toThrow();
  loop.stop();
  await until(context.currentTime + 0.2);
  await expect.poll(() => ends.map(([name]) => name).slice(5)).toEqual(["loop"]);
});

test("a sound that joins in keeps its stop, and one that was stopped stays silent", async () => {
  const { context, until } = await startContext();
  const { decode, release } = await latePack({ "a.wav": wav(1) });
  const buffer = await decode(context, "a.wav");
  const [joining, stopped] = [0, 1].map(() => {
    const [node, ear, onended] = [new AudioBufferSourceNode(context, { buffer, loop: true }), tap(context), vi.fn()];
    Object.assign(node, { onended }).connect(ear.input);
    node.start();
    return { node, ear, onended };
  });
  stopped.node.stop();
  release();
  await expect.poll(joining.ear.peak).toBeGreaterThan(0.1);
  expect(stopped.ear.peak()).toBe(0);
  joining.node.stop();
  await until(context.currentTime + 0.2);
  await expect.poll(() => [joining, stopped].map(({ onended }) => onended.mock.calls.length)).toEqual([1, 1]);
});

test("once it has arrived every sample is the browser's own, also on a node that got or started it before", async () => {
  const sound = wav(0.5);
  const render = async (context: OfflineAudioContext) => [...(await context.startRendering()).getChannelData(0)];
  const setUp = (context: OfflineAudioContext, buffer: AudioBuffer) => {
    const [early, later] = [context.createBufferSource(), context.createBufferSource()];
    for (const node of [early, later]) Object.assign(node, { buffer }).connect(context.destination);
    expect(later.buffer).toBe(buffer);
    early.start(0.125, 0.25);
    return () => later.start();
  };
  const [loose, packed] = [0, 1].map(() => new OfflineAudioContext(1, 22_050, 44_100));
  const real = await loose.decodeAudioData(sound.slice().buffer);
  setUp(loose, real)();

  const { decode, release } = await latePack({ "a.wav": sound });
  const late = await decode(packed, "a.wav");
  expect(late).toBeInstanceOf(AudioBuffer);
  expect([late.sampleRate, late.numberOfChannels]).toEqual([44_100, 1]);
  expect(Math.abs(late.length - real.length)).toBeLessThanOrEqual(1);
  const startLater = setUp(packed, late);
  release();
  await expect.poll(() => hasArrived(late)).toBe(true);
  startLater();
  expect([late.duration, [...late.getChannelData(0)]]).toEqual([real.duration, [...real.getChannelData(0)]]);
  expect(await render(packed)).toEqual(await render(loose));
});

test("reading the samples too early names the file to move back, once, and a convolver gets them later", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const context = new OfflineAudioContext(1, 4800, 48_000);
  const { decode, release } = await latePack({ "a.wav": wav(0.5), "hall.wav": wav(0.25) });
  const [read, hall] = [await decode(context, "a.wav"), await decode(context, "hall.wav")];
  expect(read.getChannelData(0)).toHaveLength(24_000);
  read.copyFromChannel(new Float32Array(9), 0);
  const click = new ConstantSourceNode(context);
  click.connect(new ConvolverNode(context, { buffer: hall })).connect(context.destination);
  expect(warn.mock.calls).toEqual(
    ['"a.wav"', '"hall.wav"'].map((path) => [expect.stringContaining('from "late" to "files"'), path]),
  );
  release();
  await expect.poll(() => hasArrived(hall)).toBe(true);
  click.start();
  expect((await context.startRendering()).getChannelData(0)[4000]).toBeGreaterThan(0);
});

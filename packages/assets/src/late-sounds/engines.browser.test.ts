import * as pixiSound from "@pixi/sound";
import * as ex from "excalibur";
import { Howl, Howler } from "howler";
import kaplay from "kaplay";
import Phaser from "phaser";
import { Assets } from "pixi.js";
import * as THREE from "three";
import { expect, onTestFinished, test, vi } from "vitest";
import { override } from "../adapter/override.ts";
import { connectPage } from "../page/index.ts";
import { connectPhaser } from "../phaser/index.ts";
import { connectPixi } from "../pixi/index.ts";
import { latePack, ramp, tap } from "../testing/late-pack.ts";
import { wav } from "../testing/media.ts";
import { connectThree } from "../three/index.ts";

const [SECONDS, OFFSET, RATE] = [30, 5, 0.5];
const MUSIC = ramp(SECONDS);
const at = { baseUrl: "assets/" };

/** Loads `music.wav` and `click.wav`. `play` starts the music at `OFFSET` and `RATE`; `click` resolves at its end. */
type Engine = (cart) => Promise<{ context: AudioContext; seconds: number; play(); stop(); click(): Promise<unknown> }>;

const ENGINES: Record<string, Engine> = {
  async Phaser(cart) {
    onTestFinished(connectPhaser(cart, Phaser, at));
    const { sound } = await new Promise<Phaser.Scene>((created) => {
      const scene = {
        preload() {
          this.load.audio("music", "assets/music.wav").audio("click", "assets/click.wav");
        },
        create() {
          created(this);
        },
      };
      const game = new Phaser.Game({ type: Phaser.CANVAS, width: 8, height: 8, banner: false, scene });
      onTestFinished(() => game.destroy(true));
    });
    sound.pauseOnBlur = false;
    const [music, click] = [sound.add("music"), sound.add("click")];
    return {
      context: sound.context,
      seconds: music.duration,
      play: () => music.play({ seek: OFFSET, rate: RATE }),
      stop: () => music.stop(),
      click: () => new Promise((ended) => click.once("complete", ended).play()),
    };
  },

  async Howler(cart) {
    onTestFinished(connectPage(cart, at));
    const load = (src, options?) =>
      new Promise<Howl>((loaded) => {
        const howl = new Howl({ src, ...options, onload: () => loaded(howl) });
        onTestFinished(() => void howl.unload());
      });
    const sprite = { rest: [1000 * OFFSET, 1000 * (SECONDS - OFFSET)] };
    const [music, click] = [await load("assets/music.wav", { sprite, rate: RATE }), await load("assets/click.wav")];
    await Howler.ctx.resume();
    return {
      context: Howler.ctx,
      seconds: music.duration(),
      play: () => music.play("rest"),
      stop: () => music.stop(),
      click: () => new Promise((ended) => click.once("end", ended).play()),
    };
  },

  async "@pixi/sound"(cart) {
    onTestFinished(connectPixi(cart, at));
    pixiSound.sound.disableAutoPause = true;
    const urls = ["music", "click"].map((name) => new URL(`assets/${name}.wav`, document.baseURI).href);
    const [music, click] = Object.values(await Assets.load(urls));
    // Its compressor would bend the ramp.
    const { context } = pixiSound.sound;
    context.analyser.disconnect();
    context.analyser.connect(context.audioContext.destination);
    return {
      context: context.audioContext,
      seconds: music.duration,
      play: () => music.play({ start: OFFSET, speed: RATE }),
      stop: () => music.stop(),
      click: () => new Promise((complete) => click.play({ complete })),
    };
  },

  async Kaplay(cart) {
    onTestFinished(connectPage(cart, at));
    const k = kaplay({ global: false, width: 8, height: 8, loadingScreen: false, backgroundAudio: true });
    onTestFinished(() => k.quit());
    const { buf } = await k.loadSound("music", "assets/music.wav");
    await k.loadSound("click", "assets/click.wav");
    let music: { stop(): void };
    return {
      context: k.audioCtx,
      seconds: buf.duration,
      play: () => (music = k.play("music", { seek: OFFSET, speed: RATE })),
      stop: () => music.stop(),
      click: () => new Promise((ended) => k.play("click").onEnd(ended)),
    };
  },

  async Excalibur(cart) {
    onTestFinished(connectPage(cart, at));
    const [music, click] = [new ex.Sound("assets/music.wav"), new ex.Sound("assets/click.wav")];
    const [{ duration }] = await Promise.all([music.load(), click.load()]);
    return {
      context: ex.AudioContextFactory.create(),
      seconds: duration,
      play() {
        music.playbackRate = RATE;
        music.position = 1000 * OFFSET;
        music.play();
      },
      stop: () => music.stop(),
      click: () => click.play(),
    };
  },

  async "three.js"(cart) {
    const manager = new THREE.LoadingManager();
    onTestFinished(connectThree(cart, { ...at, manager }));
    const listener = new THREE.AudioListener();
    const load = async (name) =>
      new THREE.Audio(listener).setBuffer(await new THREE.AudioLoader(manager).loadAsync(`assets/${name}.wav`));
    const [music, click] = [await load("music"), await load("click")];
    return {
      context: listener.context,
      seconds: music.buffer.duration,
      play: () => Object.assign(music, { offset: OFFSET, playbackRate: RATE }).play(),
      stop: () => music.stop(),
      click: () => new Promise((onEnded) => Object.assign(click, { onEnded }).play()),
    };
  },
};

/** Gives what each context sends to its speakers to a tap instead. */
function tapSpeakers() {
  const taps = new Map();
  let isTapping = false;
  const tapOf = (context) => {
    isTapping = true;
    if (!taps.has(context)) taps.set(context, tap(context));
    isTapping = false;
    return taps.get(context);
  };
  onTestFinished(
    override(
      AudioNode.prototype,
      "connect",
      (connect) =>
        function (to, ...rest) {
          const isSpeakers = to instanceof AudioDestinationNode && !isTapping;
          return connect.call(this, isSpeakers ? tapOf(to.context).input : to, ...rest);
        },
    ),
  );
  return tapOf;
}

test.for(Object.keys(ENGINES))(
  "%s loads and plays before its sounds arrive, and is then in its place",
  async (name) => {
    const warn = vi.spyOn(console, "warn");
    onTestFinished(() => warn.mockRestore());
    const tapOf = tapSpeakers();
    const { cart, release } = await latePack({ "music.wav": MUSIC, "click.wav": wav(0.2) });
    const { context, seconds, play, stop, click } = await ENGINES[name](cart);
    expect(seconds).toBeCloseTo(SECONDS, 3);
    await context.resume();
    const ear = tapOf(context);
    const until = (time) => expect.poll(() => context.currentTime, { interval: 20 }).toBeGreaterThan(time);

    const before = context.currentTime;
    play();
    await Promise.resolve();
    const after = context.currentTime;
    await click();
    await until(after + 0.8);
    expect(ear.peak()).toBe(0);

    release();
    await expect.poll(() => Math.min(...ear.samples())).toBeGreaterThan(0);
    const [from, level, to] = [context.currentTime, ear.peak(), context.currentTime];
    const playedSeconds = ((level * 32_768 * SECONDS) / 32_000 - OFFSET) / RATE;
    expect(playedSeconds).toBeGreaterThan(from - after - 0.2);
    expect(playedSeconds).toBeLessThan(to - before + 0.2);
    stop();
    await expect.poll(ear.peak).toBe(0);
    expect(warn.mock.calls.filter(([text]) => `${text}`.includes("cartouche"))).toEqual([]);
  },
);

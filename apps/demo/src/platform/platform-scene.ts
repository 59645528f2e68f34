import type { AssetPath } from "virtual:cartouche";
import { EventManager } from "@cartouche/event-pool";
import { Camera } from "@cartouche/tilemap";
import { worldDecoder } from "../files/decoders.ts";
import { Controls, hint } from "../shell/controls.ts";
import { byId, showFigures } from "../shell/dom.ts";
import { formatTime } from "../shell/format.ts";
import { openCard, showCard, showToast } from "../shell/messages.ts";
import type { OpenScene } from "../shell/scene.ts";
import { THEME } from "../shell/speaker.ts";
import { ATLAS, Sprites } from "../shell/sprites.ts";
import { StepClock } from "../shell/step-clock.ts";
import { STEP_MS } from "./cat.ts";
import { type PlatformEvents, PlatformGame } from "./platform-game.ts";
import { drawPlatform, feetOf, fitCamera, middleOf } from "./platform-view.ts";
import { Terrain } from "./terrain.ts";

export const SOUNDS = [
  ["jumped", "sounds/jump.wav"],
  ["collected", "sounds/scarab.wav"],
  ["stomped", "sounds/stomp.wav"],
  ["hurt", "sounds/hurt.wav"],
  ["saved", "sounds/ankh.wav"],
  ["finished", "sounds/win.wav"],
] as const;

/** How far down the score and the pause button reach, as in stage.css. */
const HUD_PIXELS = 48;

interface PlatformLevel {
  /** A Tiled map or a text map. */
  readonly path: AssetPath;
  /** A backdrop, for a text map. */
  readonly wall?: AssetPath & `${string}.png`;
  /** The scene that its gate leads to. */
  readonly next: string;
}

export function openPlatform({ path, wall, next }: PlatformLevel): OpenScene {
  return async (scene) => {
    const { assets, speaker, signal, load } = scene;
    await load([ATLAS, THEME, path, ...(wall ? [wall] : []), ...SOUNDS.map(([, sound]) => sound)]);
    speaker.startMusic(scene);

    const events = new EventManager<PlatformEvents>();
    const sprites = new Sprites(assets);
    const clock = new StepClock(() => STEP_MS);
    const camera = new Camera({ width: 0, height: 0 });
    let world = assets.get(path, worldDecoder);
    let game = new PlatformGame(new Terrain(world.map), events);
    let jump = false;
    const controls = new Controls(signal, (action) => (jump ||= action === "up"));
    const restart = (): void => {
      game = new PlatformGame(new Terrain(world.map), events);
    };
    const scarabs = (): string => {
      const total = game.terrain.all("scarab").length;
      return `${total - game.scarabs.length}/${total}`;
    };

    for (const [id, sound] of SOUNDS) {
      events.subscribe(id, () => speaker.play(assets.get(sound)));
      if (id !== "jumped") events.subscribe(id, (place) => sprites.burst(middleOf(place)));
    }
    events.subscribe("finished", () =>
      showCard({
        title: game.scarabs.length === 0 ? "Every scarab is yours" : "Through the gate",
        body: [`${scarabs()} scarabs in ${formatTime(game.timeMs)}.`],
        buttons: { Onward: () => (location.hash = next), "Play again": restart },
        interrupts: true,
      }),
    );
    const keys = hint({
      keyboard: "Arrows run, Space jumps, ↓ drops, P pauses.",
      touch: "Hold ▲ to jump higher.",
    });
    showToast(`Gather the scarabs and find the gate. ${keys}`);

    /** Play goes on through a mod, unless that moves the things in the level. */
    function followMods(): void {
      if (world === assets.get(path, worldDecoder)) return;
      world = assets.get(path, worldDecoder);
      const terrain = new Terrain(world.map);
      if (JSON.stringify(terrain.things) === JSON.stringify(game.terrain.things)) game.terrain = terrain;
      else restart();
    }

    function step(): void {
      const run = Number(controls.isHeld("right")) - Number(controls.isHeld("left"));
      game.step({ run, jump, rise: controls.isHeld("up"), drop: controls.isHeld("down") });
      jump = false;
    }

    return {
      layout: "platform",
      frame(context, elapsedMs) {
        followMods();
        if (openCard() === undefined) clock.advance(elapsedMs, step);
        events.update();
        sprites.timeMs += elapsedMs;

        const [from, to] = [feetOf(game.lastCat), feetOf(game.cat)];
        const feet = { x: from.x + (to.x - from.x) * clock.fraction, y: from.y + (to.y - from.y) * clock.fraction };
        fitCamera(camera, context.canvas, world, HUD_PIXELS * devicePixelRatio);
        const ahead = { x: feet.x + (game.cat.facesLeft ? -20 : 20), y: feet.y - 16 };
        camera.follow(ahead, { deadZone: { width: 24, height: 32 }, halfLifeMs: 130, elapsedMs });
        if (game.timeMs === 0) camera.follow(ahead);

        drawPlatform(context, camera, sprites, { world, game, feet, wall: wall && assets.get(wall) });
        showFigures(byId("hud"), { Scarabs: scarabs(), Time: formatTime(game.timeMs) });
      },
    };
  };
}

import type { AssetPath } from "virtual:cartouche";
import type { AssetLoader } from "@cartouche/assets";
import { EventManager } from "@cartouche/event-pool";
import { Camera } from "@cartouche/tilemap";
import { worldDecoder } from "../files/decoders.ts";
import { PlatformGame } from "../platform/platform-game.ts";
import { SOUNDS } from "../platform/platform-scene.ts";
import { drawPlatform, feetOf, fitCamera } from "../platform/platform-view.ts";
import { Terrain } from "../platform/terrain.ts";
import type { Scene } from "../shell/scene.ts";
import { THEME } from "../shell/speaker.ts";
import { ATLAS, Sprites } from "../shell/sprites.ts";

const MAP = "world/dunes.tmx";
const LOGO = "title/logo.png";

/** What the game loads before it starts. The atlas and the map name their pictures. */
export const START_FILES = [ATLAS, MAP, LOGO, THEME, ...SOUNDS.map(([, sound]) => sound)] as const;

/** The first level, drifting by behind the name. */
export function titleView(assets: AssetLoader<AssetPath>): NonNullable<Scene["frame"]> {
  const sprites = new Sprites(assets);
  const camera = new Camera({ width: 0, height: 0 });
  const game = new PlatformGame(new Terrain(assets.get(MAP, worldDecoder).map), new EventManager());
  const drift = matchMedia("(prefers-reduced-motion)").matches ? 0 : 240;

  return (context, elapsedMs) => {
    sprites.timeMs += elapsedMs;
    const world = assets.get(MAP, worldDecoder);
    fitCamera(camera, context.canvas, world);
    camera.moveTo(camera.view.width / 2 + drift * (1 - Math.cos(sprites.timeMs / 14_000)), game.cat.y);
    drawPlatform(context, camera, sprites, { world, game, feet: feetOf(game.cat) });

    const logo = assets.get(LOGO);
    const [width, height] = [logo.width * camera.zoom, logo.height * camera.zoom];
    context.drawImage(logo, Math.round((camera.width - width) / 2), Math.round(camera.height * 0.08), width, height);
  };
}

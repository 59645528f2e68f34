import { openPlatform } from "./platform/platform-scene.ts";
import type { OpenScene } from "./shell/scene.ts";
import { openSnake } from "./snake/snake-scene.ts";

/** The scenes that are played, by the hash that leads to them. */
export const games: ReadonlyMap<string, OpenScene> = new Map([
  ["dunes", openPlatform({ path: "world/dunes.tmx", next: "tomb" })],
  ["tomb", openPlatform({ path: "world/tomb.txt", wall: "world/wall.png", next: "snake" })],
  ["snake", openSnake],
]);

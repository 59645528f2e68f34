import { type Assets, openAssets } from "virtual:cartouche";
import { type GameFiles, openGameFiles } from "./files/game-files.ts";
import { games } from "./games.ts";
import { Director } from "./shell/director.ts";
import { byId } from "./shell/dom.ts";
import { script } from "./shell/failures.ts";
import { sendKeysToCards } from "./shell/messages.ts";
import { offerMods } from "./shell/mod-buttons.ts";
import { onFileDrop } from "./shell/on-file-drop.ts";
import type { OpenScene } from "./shell/scene.ts";
import { Speaker } from "./shell/speaker.ts";
import { TrafficPanel } from "./shell/traffic-panel.ts";
import { openTitle } from "./title/title-scene.ts";

const title = openTitle({
  title: "A whole game, one pack",
  text: "Every picture, sound and level comes out of one .cart file.",
  extras: { "Race loose files": "race", "Look inside": "inspector" },
});

const race: OpenScene = async (scene) => {
  const { openRace } = await script("The race", import("./race/race-scene.ts"));
  // The demo's own download comes first, so that the race has the processor to itself.
  await pack.prefetch(undefined, { signal: scene.signal });
  return openRace(scene);
};

const inspector: OpenScene = async (scene) =>
  (await script("The inspector", import("./inspector/inspector-scene.ts"))).openInspector(scene);

const scenes = new Map([...games, ["race", race], ["inspector", inspector]]);

const speaker = new Speaker(byId("sound"));
const traffic = new TrafficPanel(byId("traffic"));
let pack: Assets;
let opening: Promise<GameFiles> | undefined;

async function start(): Promise<GameFiles> {
  // A release has a pack with a new name. With `fallback`, one that is not cached yet gives way to the last, offline.
  pack = await openAssets({ fallback: true });
  const game = openGameFiles(pack);
  const addMod = offerMods(game);
  onFileDrop((files) => (director.scene?.takeFiles ? director.scene.takeFiles(files) : addMod(files[0]!)));
  traffic.follow(pack);
  return game;
}

const director = new Director(byId("stage"), speaker, {
  openFiles() {
    opening ??= start().catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  },
  // The first scene has the line to itself. The rest of the pack follows, so that the next visit needs no network.
  onShown: () => traffic.downloadTheRest(),
});

function route(): void {
  const name = location.hash.slice(1);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.setAttribute("aria-current", link.hash === location.hash ? "page" : "false");
  }
  void director.show(scenes.get(name) ?? title);
}

sendKeysToCards();
addEventListener("hashchange", route);
route();

// The pack's cache keeps the assets, and this worker the page. Plain http has no workers, and plays online only.
if (import.meta.env.PROD) navigator.serviceWorker?.register("./offline.js").catch(console.warn);

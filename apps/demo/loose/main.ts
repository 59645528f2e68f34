// The games as they would be without a pack: each asset is a file of its own on the host.
import type { Entry } from "@cartouche/archive";
import { archiveOf } from "../src/files/archive-of.ts";
import { openGameFiles } from "../src/files/game-files.ts";
import { games } from "../src/games.ts";
import { Director } from "../src/shell/director.ts";
import { byId } from "../src/shell/dom.ts";
import { sendKeysToCards } from "../src/shell/messages.ts";
import { Speaker } from "../src/shell/speaker.ts";
import { openTitle } from "../src/title/title-scene.ts";

/** vite.config.ts fills it in. */
declare const ASSET_FILES: Entry[];

async function download(path: string): Promise<Uint8Array> {
  const response = await fetch(`assets/${path}`);
  if (!response.ok) throw new Error(`The host answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

const files = openGameFiles(archiveOf(ASSET_FILES, download));
const director = new Director(byId("stage"), new Speaker(byId("sound")), { openFiles: async () => files });
const title = openTitle({ title: "The cat and the scarabs", text: "Two small games." });
const route = (): Promise<void> => director.show(games.get(location.hash.slice(1)) ?? title);

sendKeysToCards();
addEventListener("hashchange", route);
void route();

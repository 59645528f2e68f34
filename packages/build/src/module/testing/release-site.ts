import { fileURLToPath } from "node:url";
import { buildCart, openCart } from "@cartouche/archive";
import { noise, utf8 } from "@cartouche/testing";
import { startHost, usePages } from "@cartouche/testing/node";
import { build } from "esbuild";
import { beforeAll, onTestFinished } from "vitest";
import { releaseFiles } from "../release-files.ts";

type Files = Record<string, string | Uint8Array>;
export type Tab = Awaited<ReturnType<ReturnType<typeof usePages>>>;

/** The first line of each of these is its release's number. No name but the pack's has a hash. */
export const PACKED = ["art/a.png", "art/b.png", "art/level.txt"];
export const LOOSE = ["later.js", "news.txt"];

const picture = (number: number, seed: number): Uint8Array =>
  Buffer.concat([utf8(`${number}\n`), noise(40_000, 100 * number + seed)]);

/** Starts Chromium for a test file, and gives the function that sets up a host and one player. */
export function useReleaseSites() {
  const newPage = usePages();
  let script: string;
  beforeAll(async () => {
    const entryPoints = [fileURLToPath(new URL("release-page.ts", import.meta.url))];
    script = (await build({ entryPoints, bundle: true, write: false, conditions: ["source"] })).outputFiles[0]!.text;
  });

  async function buildRelease(number: number, loose: Files, packed: Files): Promise<Map<string, Uint8Array>> {
    const art = { "a.png": picture(number, 1), "b.png": picture(number, 2), "level.txt": `${number}`, ...packed };
    const cart = await buildCart(Object.entries({ ...art, "same.png": picture(0, 3) }));
    const name = `game-${(await openCart(cart)).id}.cart`;
    const pack = { url: `./${name}`, cacheName: "game", baseUrl: "./art/" };
    const files: Files = {
      "index.html": `<!doctype html><title>${number}</title><link rel="icon" href="data:,"><script src="game.js"></script>`,
      "game.js": `const settings = ${JSON.stringify({ number, pack })};\n${script}`,
      ...Object.fromEntries(LOOSE.map((path) => [path, `${number}`])),
      ...loose,
    };
    const site = await openCart(await buildCart(Object.entries(files)));
    const added = await releaseFiles(site, { pages: ["index.html"], pack, isPacked: (path) => PACKED.includes(path) });
    const entries = [...Object.entries(files), [name, cart], ...added.map(({ name, source }) => [name, source])];
    return new Map((entries as [string, Files[string]][]).map(([path, content]) => [path, Buffer.from(content)]));
  }

  return async () => {
    const host = await startHost();
    onTestFinished(() => host.close());
    const blank = await newPage();
    const context = blank.context();
    const devtools = await context.newCDPSession(blank);
    await devtools.send("ServiceWorker.enable");
    const answer = host.answer.bind(host);
    const site = {
      host,
      context,
      /** What becomes of the request for a path, if not the usual. */
      fault: undefined as ((path: string) => "refuse" | "hang" | false) | undefined,
      headers: {} as Record<string, string>,
      /** Replaces all that the host has. */
      async deploy(number: number, loose: Files = {}, packed: Files = {}): Promise<void> {
        const files = await buildRelease(number, loose, packed);
        host.files.clear();
        for (const [path, bytes] of files) host.files.set(path, bytes);
      },
      async open(): Promise<Tab> {
        const tab = await context.newPage();
        await tab.goto(host.url);
        await tab.evaluate("globalThis.release?.ready");
        return tab;
      },
      async stopWorker(): Promise<void> {
        await devtools.send("ServiceWorker.stopAllWorkers");
        await devtools.send("Network.clearBrowserCache");
      },
      /** What a new tab gets without a network, once the worker has forgotten all that it has not stored. */
      async playOffline(): Promise<string[]> {
        const { fault } = site;
        site.fault = () => "refuse";
        await site.stopWorker();
        const tab = await site.open();
        const played = await play(tab);
        await tab.close();
        site.fault = fault;
        return played;
      },
    };
    host.answer = async (path, request, response) => {
      const fault = site.fault?.(path);
      if (fault === "refuse") request.socket.destroy();
      for (const [name, value] of Object.entries(site.headers)) response.setHeader(name, value);
      if (!fault) await answer(path, request, response);
    };
    return site;
  };
}

/** The different things that a tab's page, script and files say: a release's number, or `!` and a failure. */
export async function play(tab: Tab, paths = [...PACKED, ...LOOSE]): Promise<string[]> {
  const reads = `...${JSON.stringify(paths)}.map(read), readInWorker("art/level.txt")`;
  return [...new Set(await tab.evaluate<string[]>(`Promise.all([document.title, String(number), ${reads}])`))];
}

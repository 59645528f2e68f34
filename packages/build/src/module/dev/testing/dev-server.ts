import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { temporaryFolder } from "@cartouche/testing/node";
import { onTestFinished } from "vitest";
import { LiveArchive } from "../../../client/live-archive.ts";
import type { Subscribe } from "../../../client/protocol.ts";
import { recorderFor } from "../../../client/recorder.ts";
import type { PluginOptions } from "../../../pipeline/options.ts";
import { AssetModule } from "../../asset-module.ts";
import { DevServer } from "../dev-server.ts";

/** A project whose `game/assets` is served over real HTTP, and watched. Messages need no socket to reach `open`. */
export async function serveProject(files: Record<string, string>, options: PluginOptions = {}) {
  const root = await temporaryFolder(Object.entries(files));
  const warnings: string[] = [];
  const listeners = new Set<Parameters<Subscribe>[0]>();
  const subscribe: Subscribe = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const project = { packageName: "test", root, warn: (message: string) => void warnings.push(message), info() {} };
  const dev = await DevServer.start(new AssetModule("game/assets", options, project), {
    endpoint: "/files",
    watch: true,
    send: (message) => listeners.forEach((listener) => void listener(message)),
  });
  const server = createServer((request, response) => dev.handle(request, response, () => response.end()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
    return dev.close();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/files`;
  return {
    root,
    url,
    warnings,
    open: (device?: string) =>
      LiveArchive.open(url, subscribe, {}, device === undefined ? undefined : recorderFor(url, device)),
  };
}

import type { AssetModule } from "../asset-module.ts";
import { DevServer, type DevServerOptions } from "./dev-server.ts";
import type { Middleware } from "./serve-folder.ts";
import { UpdateStream } from "./update-stream.ts";

/** Where a server of Cartouche's own shows the folder. */
export const ENDPOINT = "/@cartouche/";

/** A `DevServer` that needs nothing of its host but requests. */
export interface LiveEndpoint {
  readonly handle: Middleware;
  close(): Promise<void>;
}

/** Watches a module's folder. Beside what client/protocol.ts describes, the endpoint answers `since` with updates. */
export async function openLiveEndpoint(
  module: AssetModule,
  { endpoint = ENDPOINT, ...options }: Partial<Pick<DevServerOptions, "endpoint" | "site" | "mayBeEmpty">> = {},
): Promise<LiveEndpoint> {
  const updates = new UpdateStream();
  const send = updates.send.bind(updates);
  const server = await DevServer.start(module, { ...options, endpoint, watch: true, send });
  const prefix = `${endpoint}?since=`;
  return {
    handle(request, response, next) {
      if (request.url?.startsWith(prefix)) updates.connect(request, response, request.url.slice(prefix.length));
      else server.handle(request, response, next);
    },
    close: () => server.close(),
  };
}

import type { AbortOptions, Progress } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";
import { AssetError } from "../../asset-error.ts";
import { register, workerContainer } from "../connect-service-worker.ts";
import { ask, greeting } from "../handshake.ts";
import { HOST_TIMEOUT_MS, within } from "../waiting.ts";
import { type DownloadStatus, type Join, NEWS, type ReleaseMessage } from "./messages.ts";
import { type ReleaseManifest, resolvePack } from "./release.ts";

const CHECK_INTERVAL_MS = 300_000;

/** The release that a page belongs to: its HTML, its scripts and other files, and its pack. */
export interface ReleaseConnection {
  /** Resolves once the service worker answers for the page, or to false if the page cannot have one. */
  readonly ready: Promise<boolean>;
  /** Whether all of this release is stored, so that the game starts and plays without a network. */
  playsOffline(): Promise<boolean>;
  /**
   * Stores what is lacking, and resolves once the release plays offline. After a failure it can be called again.
   * @throws {AssetError} `no-worker`, or `unreadable` with a cause whose `code` is `network`, `changed` or `io`.
   */
  download(options?: AbortOptions & { onProgress?(progress: Progress): void }): Promise<void>;
  /**
   * Looks for newer releases, and calls the listener once for each when it is ready: a reload then starts it, and it
   * plays offline if this one does.
   * @returns The function that stops it.
   */
  onUpdate(listener: () => void): () => void;
}

/**
 * Connects a page to the service worker of its build. The game may well run without one, so that is only a warning.
 *
 * @param scriptUrl Absolute.
 * @param pack The page's own, for when the page names no release, or one that the host no longer describes.
 */
export function connectRelease(scriptUrl: URL, pack?: ReleaseManifest["pack"]): ReleaseConnection {
  const joining = (): Join => ({
    ...greeting(),
    cartouche: "join",
    id: document.querySelector<HTMLMetaElement>("meta[name=cartouche-release]")?.content,
    pack: pack && resolvePack(pack, scriptUrl),
    loaded: [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)],
  });

  async function connect(): Promise<void> {
    const { controller } = workerContainer(scriptUrl);
    // Registering waits for any look at the host's script that is under way, and the script hardly ever changes.
    const greeted = controller?.scriptURL === scriptUrl.href && ask<boolean>(controller, joining());
    if (greeted && (await within(HOST_TIMEOUT_MS, greeted))) return;
    const registered = register(scriptUrl, joining());
    await Promise.race([registered, Promise.resolve(greeted).then<unknown>((isEnough) => isEnough || registered)]);
  }

  /** Undefined if the browser has stopped the worker in the middle of it. */
  async function send<Answer>(message: ReleaseMessage): Promise<Answer | undefined> {
    await connected;
    return within(10_000, ask<Answer>(navigator.serviceWorker.controller!, message));
  }

  /** Gives the id of the release that has been downloaded, if there was one to download. */
  async function follow(
    cartouche: "download" | "update",
    { signal, onProgress }: Parameters<ReleaseConnection["download"]>[0] = {},
  ): Promise<string | undefined> {
    for (;;) {
      signal?.throwIfAborted();
      const { progress, done, error } = (await unlessAborted(send<DownloadStatus>({ cartouche }), signal)) ?? {};
      if (progress) onProgress?.(progress);
      if (error) throw new AssetError("unreadable", `Cannot store the game: ${error.message}`, { cause: error });
      if (done) return done.id;
    }
  }

  // A worker that imports the game's module has its page's connection.
  const isPage = "document" in globalThis;
  const connected = isPage ? connect() : Promise.reject(new AssetError("no-worker", "Only a page has a release"));
  const ready = connected.then(
    () => true,
    ({ message }) => {
      if (isPage) console.warn("[cartouche] %s", message);
      return false;
    },
  );
  return {
    ready,
    playsOffline: async () => (await ready) && (await send({ cartouche: "plays-offline" })) === true,
    async download(options) {
      await follow("download", options).finally(() => {
        if (options?.signal?.aborted) send({ cartouche: "stop" }).catch(() => {});
      });
    },
    onUpdate(listener) {
      const listening = new AbortController();
      let announced: string | undefined;
      const check = async (): Promise<void> => {
        const id = await follow("update", listening).catch(() => undefined);
        if (!id || id === announced) return;
        announced = id;
        listener();
      };
      const timer = setInterval(check, CHECK_INTERVAL_MS);
      ready.then((isReady) => {
        if (!isReady) return;
        addEventListener("online", check, listening);
        document.addEventListener("visibilitychange", () => document.hidden || check(), listening);
        navigator.serviceWorker.addEventListener("message", ({ data }) => data === NEWS && check(), listening);
        check();
      });
      return () => {
        clearInterval(timer);
        listening.abort();
      };
    },
  };
}

import type { Progress } from "@cartouche/archive";
import type { Pack } from "./release.ts";

/** What the worker of a build tells every page when the host has another release. */
export const NEWS = "cartouche:news";

/** What a page tells the worker of a build. */
export type ReleaseMessage =
  | Join
  | { readonly cartouche: "plays-offline" }
  /** Each starts a download unless it is under way, and is answered with its {@link DownloadStatus}. */
  | { readonly cartouche: "download" | "update" }
  | { readonly cartouche: "stop" };

/** Connects a page. The answer is false if the page should first look for a newer script of the worker. */
export interface Join {
  readonly cartouche: "join";
  /** The page's `Cross-Origin-Embedder-Policy`, or empty. */
  readonly policy: string;
  /** From the page's `<meta>`. A page that a server renders has none. */
  readonly id: string | undefined;
  readonly pack: Pack | undefined;
  /** The URLs of the page and of what it has loaded so far. */
  readonly loaded: readonly string[];
}

export interface DownloadStatus {
  readonly progress?: Progress;
  /** Once it has ended: the id of the release, or nothing if there was none to download. */
  readonly done?: { readonly id?: string };
  readonly error?: { readonly code: string; readonly message: string };
}

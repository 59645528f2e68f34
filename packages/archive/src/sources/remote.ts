import type { AbortOptions } from "../archive.ts";
import type { ByteSource } from "./byte-source.ts";

/** The key of a source's {@link Remote}. It is registered, so that two copies of this package agree on it. */
export const remote: unique symbol = /* @__PURE__ */ Symbol.for("cartouche.remote");

/** How long a call goes on trying. */
export interface RetryPolicy {
  /** How many failures in a row end it. */
  readonly maxFailures: number;
  /** Applies unless the source was given a `stallTimeoutMs` of its own. */
  readonly stallTimeoutMs?: number;
}

/** What a call may ask of a remote source. Other sources heed only the signal. */
export interface TransferOptions extends AbortOptions {
  readonly retry?: RetryPolicy;
  /** Once it has this many bytes, a read may end short rather than make another request. */
  readonly minLength?: number;
}

/** Counts that grow as a source is read. */
export interface Meter {
  requests: number;
  receivedBytes: number;
}

/** What a source that makes requests can do besides reading. This is internal: users' sources need none of it. */
export interface Remote {
  /** Of this file and its siblings together. */
  readonly traffic: Meter;
  /**
   * The file's bytes before this offset are held or on their way, whether or not anyone reads them: all of them from a
   * host that ignores Range, and else those of the page's early request.
   */
  readonly unaskedBytes: number;
  /** The length that the file has at least, by the replies so far. */
  readonly minSize: number;
  /** Whether the host is known to have had the file. If it then lacks it, that is a change. */
  hasAnswered: boolean;
  /** Whether the file's ETag has changed since `forget`, as it does when a host's edges are out of step. */
  readonly servesTwoVersions: boolean | undefined;
  /** For a format that checks all it reads. A new ETag on the same bytes, as after a redeploy, is then no fault. */
  ignoreEtags(): void;
  /**
   * Takes `head` for the file's first bytes, and asks now for the rest up to `end`. Reads are then served from all of
   * that as it arrives. It does nothing if more than `head` comes unasked already.
   */
  preload(head: Uint8Array, end: number): void;
  /** Lets go of the bytes that came unasked, so that later reads go to the host. Reads under way are not disturbed. */
  forget(): void;
  /** Limits the unasked bytes of this file and its siblings together. The file that was read last is always kept. */
  trim(maxBytes: number): void;
  /** Another URL, read in the same way and counted in the same traffic. */
  at(url: string): ByteSource;
}

export interface RemoteSource extends ByteSource {
  readonly [remote]?: Remote;
}

export function remoteOf(source: ByteSource): Remote | undefined {
  return (source as RemoteSource)[remote];
}

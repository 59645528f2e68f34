import { ArchiveError } from "../archive-error.ts";
import { ByteReader } from "../codec/byte-reader.ts";
import { DIGEST_BYTES, toHex } from "../codec/digest.ts";
import type { Place } from "../pieces/piece.ts";
import type { ByteSource } from "../sources/byte-source.ts";
import { bytesSource } from "../sources/bytes-source.ts";
import { remoteOf } from "../sources/remote.ts";
import { nameOf } from "../sources/to-source.ts";
import { startsWith, unknownFormat } from "../unknown-format.ts";
import type { Block } from "./block-table.ts";
import { checkUnchanged, type Front } from "./front.ts";
import { VOLUME_MAGIC } from "./header.ts";
import { volumeName } from "./volume-names.ts";

/** The sources of the files that a pack is cut into; often there is just the one. */
export class Volumes {
  readonly #front: Front;
  readonly #sources: ByteSource[];
  /** What came along with the index. */
  readonly #atHand: ByteSource;
  #atHandBytes: number;
  readonly #checks = new Map<number, Promise<unknown>>();

  constructor(source: ByteSource, front: Front) {
    this.#front = front;
    this.#sources = [source];
    this.#atHand = bytesSource(front.bytes);
    this.#atHandBytes = front.bytes.length;
    const count = front.root.volumeStarts.length;
    if (count > 1 && !source.sibling) {
      throw new ArchiveError(
        "unsupported",
        `${nameOf(source)} is the first of ${count} volumes: open it by its URL or path`,
      );
    }
  }

  source(volume: number): ByteSource {
    this.#sources[volume] ??= this.#sources[0]!.sibling!((fileName) => volumeName(fileName, volume));
    return this.#sources[volume];
  }

  place({ volume, offset, storedSize }: Block): Place {
    const isAtHand = volume === 0 && offset + storedSize <= this.#atHandBytes;
    return { source: isAtHand ? this.#atHand : this.source(volume), offset };
  }

  /** Lets go of what is held of a volume, so that its blocks are fetched again. False if that could not help. */
  forget(volume: number): boolean {
    const source = this.source(volume);
    if (volume === 0) this.#atHandBytes = 0;
    remoteOf(source)?.forget();
    return !source.local;
  }

  /** Tells a pack that is damaged from one that was replaced. Failures of one moment share the requests for that. */
  async explain(error: unknown, volume: number): Promise<unknown> {
    if (!(error instanceof ArchiveError && /damaged|truncated|not-found/.test(error.code))) return error;
    const check =
      this.#checks.get(volume) ??
      this.#checkUnchanged(volume)
        .catch((cause: unknown) => cause)
        .finally(() => this.#checks.delete(volume));
    this.#checks.set(volume, check);
    const cause = await check;
    // A file is not known to be missing from a host that now refuses everything, as when a signature has expired.
    return cause instanceof ArchiveError && (cause.code !== "network" || error.code === "not-found") ? cause : error;
  }

  /**
   * Throws unless a later volume is this pack's own, and gives its first bytes. Reads need not ask, since a foreign
   * block fails its CRC.
   */
  async checkHeader(volume: number): Promise<Uint8Array> {
    const name = nameOf(this.source(volume));
    const head = await this.source(volume).read(0, 512);
    if (!startsWith(head, VOLUME_MAGIC)) throw unknownFormat(head, name, `volume ${volume} of the pack`);
    const reader = new ByteReader(head.subarray(VOLUME_MAGIC.length), name);
    if (toHex(reader.bytes(DIGEST_BYTES)) !== this.#front.header.id || reader.uint(4) !== volume) {
      throw new ArchiveError("changed", `${name} is not volume ${volume} of this version of the pack`);
    }
    return head;
  }

  async close(): Promise<void> {
    await Promise.all(this.#sources.map((source) => source.close()));
  }

  async #checkUnchanged(volume: number): Promise<void> {
    await checkUnchanged(this.source(0), this.#front.header);
    if (volume > 0) await this.checkHeader(volume);
    const source = this.source(volume);
    if (remoteOf(source)?.servesTwoVersions) {
      throw new ArchiveError("changed", `The host sends two versions of ${nameOf(source)}`);
    }
  }
}

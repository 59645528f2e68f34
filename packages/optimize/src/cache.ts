import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ArchiveError } from "@cartouche/archive";
import { crc32 } from "@cartouche/archive/internal";
import { replaceFile } from "@cartouche/archive/node";
import envPaths from "env-paths";
import type { Conversion, Recipe } from "./conversion.ts";

/** Raise this with any change here that alters a conversion's result, or caches would go on giving the old one. */
const REVISION = 4;
const ENCODERS = ["sharp", "wasm-media-encoders", "libflacjs"];
const CRC_BYTES = 4;

/**
 * Conversions on disk, a file for each: a CRC of the rest, a line of JSON, then the bytes. An entry appears by a rename
 * and never changes, so builds can share the folder without a lock.
 */
export class ConversionCache {
  readonly #folder: string;
  readonly #versions = [REVISION, ...ENCODERS.map(versionOf)];

  constructor(folder: string = join(envPaths("cartouche", { suffix: "" }).cache, "optimize")) {
    this.#folder = folder;
  }

  keyOf(original: Uint8Array, recipe: Recipe): string {
    return createHash("sha256")
      .update(JSON.stringify([this.#versions, recipe]))
      .update(original)
      .digest("hex");
  }

  /** An entry that cannot be read, or is damaged, counts as absent. */
  get(key: string): Conversion | undefined {
    try {
      // Most entries have a few kilobytes, and four trips to the thread pool would cost more than the read.
      const file = readFileSync(join(this.#folder, key));
      if (file.readUInt32LE() !== crc32(file.subarray(CRC_BYTES))) return undefined;
      const bytesOffset = file.indexOf("\n", CRC_BYTES) + 1;
      const bytes = bytesOffset < file.length ? file.subarray(bytesOffset) : undefined;
      return { ...JSON.parse(file.toString("utf8", CRC_BYTES, bytesOffset)), bytes };
    } catch {
      return undefined;
    }
  }

  async put(key: string, conversion: Conversion): Promise<Conversion> {
    const { bytes = new Uint8Array(), ...outcome } = conversion;
    const line = Buffer.from(`${JSON.stringify(outcome)}\n`);
    const crc = Buffer.alloc(CRC_BYTES);
    crc.writeUInt32LE(crc32(bytes, crc32(line)));
    await replaceFile(join(this.#folder, key), [crc, line, bytes]).catch((cause: ArchiveError) => {
      const advice = "Converted files wait in that cache, so choose another with cacheFolder or --cache-folder";
      throw new ArchiveError(cause.code, `${cause.message}. ${advice}`, { cause });
    });
    return conversion;
  }
}

/** It does not load the package, so a build that finds all in its cache never does. */
function versionOf(name: string): string {
  try {
    // Not every package exports its manifest.
    const entry = createRequire(import.meta.url).resolve(name);
    const folder = entry.slice(0, entry.lastIndexOf(name) + name.length);
    return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version;
  } catch (cause) {
    throw new ArchiveError("unsupported", `Optimising needs ${name}. Install it: npm install -D ${name}`, { cause });
  }
}

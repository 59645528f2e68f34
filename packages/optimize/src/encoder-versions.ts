import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ArchiveError } from "@cartouche/archive";

/** Raise this with any change here that alters a conversion's result, or caches would go on giving the old one. */
const REVISION = 4;

/** What a conversion's bytes depend on. It loads no encoder, so a build that finds all in its cache never does. */
export function encoderVersions(): (string | number)[] {
  return [REVISION, ...["sharp", "wasm-media-encoders", "libflacjs"].map(versionOf)];
}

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

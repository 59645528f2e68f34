import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly exports: Record<string, string | { source: string; types: string }>;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
}

export interface EntryPoint {
  /** What a user imports, such as `@cartouche/archive/zip`. */
  readonly specifier: string;
  readonly sourceFile: string;
  readonly typesFile: string;
}

export interface Package {
  /** The name of its folder in `packages/`. */
  readonly id: string;
  readonly folder: string;
  readonly manifest: Manifest;
  readonly entryPoints: readonly EntryPoint[];
}

export const root: string = fileURLToPath(new URL("../../../", import.meta.url));

/** Every package that is published. */
export const packages: readonly Package[] = readdirSync(join(root, "packages"))
  .sort()
  .map((id) => {
    const folder = join(root, "packages", id);
    const manifest = readManifest(folder);
    const entryPoints = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
      if (typeof target === "string") return [];
      const specifier = manifest.name + subpath.slice(1);
      return { specifier, sourceFile: join(folder, target.source), typesFile: join(folder, target.types) };
    });
    return { id, folder, manifest, entryPoints };
  });

export const entryPoints: readonly EntryPoint[] = packages.flatMap((each) => each.entryPoints);

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

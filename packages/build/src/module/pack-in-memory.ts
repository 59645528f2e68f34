import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type CartDescription, describeCart, type Entry, type Keyring, openCart } from "@cartouche/archive";
import { fileSource } from "@cartouche/archive/node";
import { measureScenes, type SceneCosts } from "../pipeline/index.ts";

/** As many bits as Vite gives its own files. */
export const HASH_DIGITS = 12;

/** A file for a bundler to emit. */
export interface BuiltFile {
  /** But for a loose file's, it changes with the content. */
  readonly name: string;
  /** The content. */
  readonly source: Uint8Array;
}

/** A pack for a bundler to emit. */
export interface BuiltPack {
  /** Its volumes, first to last, then its update files, named after its id: `game-<hash>.cart`, `game-<hash>.1.cart` and so on. */
  readonly files: readonly BuiltFile[];
  /** The files to ship as they are, named by their paths from the top of the output. */
  readonly loose: readonly BuiltFile[];
  /** The figures in its index. */
  readonly description: CartDescription;
  /** What its scenes cost. */
  readonly costs: SceneCosts;
}

/** Has a pack written to a temporary folder, and takes it from there. */
export async function packInMemory(
  name: string,
  keyring: Keyring,
  write: (output: string) => Promise<Entry[]>,
): Promise<Omit<BuiltPack, "loose">> {
  const scratch = await mkdtemp(join(tmpdir(), "cartouche-"));
  try {
    const first = join(scratch, `${name}.cart`);
    const volumes = await write(first);
    const cart = await openCart(fileSource(first), { keyring });
    const description = describeCart(cart);
    const costs = measureScenes(cart);
    await cart.close();
    const stem = `${name}-${cart.id.slice(0, HASH_DIGITS)}`;
    const files = [];
    for (const { path } of volumes) {
      files.push({ name: basename(path).replace(name, stem), source: await readFile(path) });
    }
    return { files, description, costs };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

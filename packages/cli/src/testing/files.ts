import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildCart, type Content } from "@cartouche/archive";
import { temporaryFolder } from "@cartouche/testing/node";
import { createGff } from "@cartouche/vfs";
import { fileStore } from "@cartouche/vfs/node";

type Files = [path: string, content: Content][];

/** Bytes that do not compress, the same for the same seed. */
export function noise(length: number, seed: string | number) {
  return new Uint8Array(createHash("shake256", { outputLength: length }).update(String(seed)).digest());
}

/** Like a small game: text that compresses, media that does not, twins, an empty file and awkward names. */
export function gameFiles(): [string, Uint8Array | string][] {
  return [
    ...Array.from({ length: 60 }, (_, i): [string, string] => [`levels/${i}.txt`, `level ${i}\n`.repeat(20 * i + 1)]),
    ...Array.from({ length: 60 }, (_, i): [string, Uint8Array] => [`art/${i % 3}/${i}.png`, noise(3000 + 100 * i, i)]),
    ["art/twin.png", noise(3000, 0)],
    ["music/theme.ogg", noise(300_000, "theme")],
    ["ui/+30s [é] 🐍.txt", "bonus"],
    [".well-known/id", "dot"],
    ["empty", ""],
  ];
}

/** The path of a new pack with these files. */
export async function cartOf(files: Files) {
  return join(await temporaryFolder([["game.cart", await buildCart(files)]]), "game.cart");
}

/** The path of a new GFF store, the one format that takes any name exactly as given. */
export async function gffOf(files: Files) {
  const path = join(await temporaryFolder(), "game.gff");
  const gff = await createGff(await fileStore(path), { maxFileCount: files.length + 1 });
  await gff.commit(files);
  await gff.close();
  return path;
}

/** Every plain file below a folder, with its text; if that is long, with its digest. */
export async function treeOf(folder: string, prefix = "") {
  const tree: Record<string, string> = {};
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) Object.assign(tree, await treeOf(path, `${prefix}${entry.name}/`));
    if (!entry.isFile()) continue;
    const bytes = await readFile(path);
    tree[prefix + entry.name] = bytes.length < 100 ? String(bytes) : createHash("sha256").update(bytes).digest("hex");
  }
  return tree;
}

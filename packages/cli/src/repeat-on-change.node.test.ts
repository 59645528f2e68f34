import { mkdir, readdir, readFile, rename, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche, startCartouche } from "./testing/cartouche.ts";

const SCENES = '{ "scenes": [] }';

test("pack --watch follows the folder, and a failure keeps the old pack and the watch", async () => {
  const root = await temporaryFolder(Object.entries({ "art/a.txt": "one", "scenes.json": SCENES }));
  const [art, scenes, pack] = ["art", "scenes.json", "out/game.cart"].map((path) => join(root, path));
  const { stderr, stop } = startCartouche("pack", art, "-o", pack, "--scenes", scenes, "--watch");
  const packed = async (path) => (await cartouche("cat", pack, path)).stdout;
  await expect.poll(() => packed("a.txt")).toBe("one");
  await writeFile(join(art, "a.txt"), "two");
  await expect.poll(() => packed("a.txt")).toBe("two");

  const old = await readFile(pack);
  await writeFile(scenes, "{");
  await expect.poll(() => stderr.text).toMatch(/error: .*scenes\.json/);
  expect(await readFile(pack)).toEqual(old);

  await rm(art, { recursive: true });
  await writeFile(scenes, SCENES);
  await mkdir(join(art, "new"), { recursive: true });
  await writeFile(join(art, "new/b.txt"), "three");
  await expect.poll(() => packed("new/b.txt")).toBe("three");

  const errors = stderr.text;
  expect(await stop()).toBe(0);
  expect(stderr.text).toBe(errors);
  expect(await readdir(join(root, "out"))).toEqual(["game.cart"]);
});

test.each([
  ["out of the folder", "shared/a.txt", "../shared/a.txt"],
  ["to a file that is excluded", "art/drafts/a.txt", "drafts/a.txt"],
])("pack --watch notices edits behind a link %s", async (_, file, link) => {
  const root = await temporaryFolder(Object.entries({ "art/b.txt": "", [file]: "one" }));
  const [art, pack] = [join(root, "art"), join(root, "out/game.cart")];
  await symlink(link, join(art, "a.txt"));
  startCartouche("pack", art, "-o", pack, "--follow-links", "--exclude", "drafts", "--watch");
  const packed = async () => (await cartouche("cat", pack, "a.txt")).stdout;
  await expect.poll(packed).toBe("one");
  await writeFile(join(root, file), "two");
  await expect.poll(packed).toBe("two");
  // As an editor saves.
  await writeFile(join(root, "saved"), "three");
  await rename(join(root, "saved"), join(root, file));
  await expect.poll(packed).toBe("three");
});

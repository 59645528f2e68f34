import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { serveProject } from "./testing/dev-server.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

async function watchProject(files, options?) {
  const { root, open } = await serveProject(files, options);
  const archive = await open();
  const heard = [];
  archive.watch((affects) => heard.push(affects));
  const sizes = () => Object.fromEntries(archive.list().map(({ path, size }) => [path, size]));
  return { root, heard, expectSizes: (expected) => eventually(() => expect(sizes()).toEqual(expected)) };
}

describe.each(["game/assets/ui", "game/assets", "game"])("when %s", (replaced) => {
  const rest = "game/assets/ui/".slice(replaced.length + 1);
  const fill = (folder) => {
    write(join(folder, rest, "same-size.txt"), "b");
    write(join(folder, rest, "deep/new.txt"), "22");
  };

  test.each([
    [
      "swapped by two renames",
      async (folder, root) => {
        fill(join(root, "next"));
        renameSync(folder, join(root, "last"));
        renameSync(join(root, "next"), folder);
      },
    ],
    [
      "removed and remade at once",
      async (folder) => {
        rmSync(folder, { recursive: true });
        fill(folder);
      },
    ],
    [
      "removed, and remade later",
      async (folder, _, expectSizes) => {
        rmSync(folder, { recursive: true });
        await expectSizes({});
        fill(folder);
      },
    ],
  ])("is %s, the page hears of it, and of later edits", async (_, replace) => {
    const files = { "game/assets/ui/same-size.txt": "a", "game/assets/ui/deep/old.txt": "1" };
    const { root, heard, expectSizes } = await watchProject(files);
    await replace(join(root, replaced), root, expectSizes);
    await expectSizes({ "ui/same-size.txt": 1, "ui/deep/new.txt": 2 });
    expect(heard.some((affects) => affects("ui/same-size.txt"))).toBe(true);

    write(join(root, "game/assets/ui/deep/new.txt"), "333");
    write(join(root, "game/assets/later/file.txt"), "4444");
    await expectSizes({ "ui/same-size.txt": 1, "ui/deep/new.txt": 3, "later/file.txt": 4 });
  });
});

test("a folder that is linked in is watched, and a link that loops is not followed", async () => {
  const { root, expectSizes } = await watchProject({ "game/assets/a": "1", "art/b": "1" }, { followLinks: true });
  mkdirSync(join(root, "links"));
  symlinkSync(join(root, "game/assets"), join(root, "links/loop"));
  symlinkSync(join(root, "art"), join(root, "links/art"));
  renameSync(join(root, "links"), join(root, "game/assets/links"));
  await expectSizes({ a: 1, "links/art/b": 1 });
  write(join(root, "art/b"), "22");
  await expectSizes({ a: 1, "links/art/b": 2 });
});

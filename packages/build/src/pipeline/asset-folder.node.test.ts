import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { AssetFolder } from "./asset-folder.ts";

test("a path finds a loose file, and nothing else in the folder or outside it", async () => {
  const paths = ["art/ui/logo.png", "art/ui/draft.psd", "art/ui/.git/config", "art/packed.png", "ui/secret.png"];
  const root = await temporaryFolder(paths.map((path) => [path, ""]));
  await symlink(join(root, "ui/secret.png"), join(root, "art/ui/link.png"));
  const folder = new AssetFolder(join(root, "art"), { loose: ["ui"], exclude: ["*.psd"] }, () => {});
  expect(folder.loose.fileAt("ui/logo.png")).toBe(join(root, "art/ui/logo.png"));
  const others = [
    "ui/draft.psd",
    "ui/.git/config",
    "packed.png",
    "ui/../packed.png",
    "../ui/secret.png",
    "ui/link.png",
    "ui",
    "ui/logo.png/below",
    "ui/\0",
    `ui/${"long".repeat(100)}`,
  ];
  expect(others.filter((path) => folder.loose.fileAt(path))).toEqual([]);
});

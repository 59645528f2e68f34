import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { cartouche } from "../bun/index.ts";
import { packFolder } from "../index.ts";

test.each([
  [{ encrpyt: "a.key" }, 'no option "encrpyt". Did you mean "encrypt"?'],
  [{ Sign: "a.key" }, 'Did you mean "sign"?'],
  [{ optimize: { mode: "lossy", untuched: ["ui"] } }, 'Did you mean "untouched"?'],
  [{ cacheName: "mine" }, 'no option "cacheName"'],
  [{ include: ["sprits"] }, /nothing to pack.*Did you mean "sprites"\?/],
  [{ include: ["*.pgn"] }, /nothing to pack.*Did you mean "\*.png"\?/],
  [{ include: ["assets/sprites"] }, /nothing to pack/],
  [{ exclude: ["*"] }, /nothing to pack/],
  [{ exclude: ["assets/drafts"] }, 'write "./drafts"'],
  [{ exclude: ["./assets/drafts/**"] }, 'write "./drafts/**"'],
  [{ exclude: [""] }, /lists of globs/],
  [{ followLinks: "false" }, /followLinks must be true or false/],
  [{ lateSounds: "false" }, /lateSounds must be true or false/],
])("packFolder refuses %j, and writes nothing", async (options, message) => {
  const root = await temporaryFolder(["assets/sprites/a.png", "assets/drafts/b.png"].map((path) => [path, ""]));
  await expect(packFolder(join(root, "assets"), join(root, "game.cart"), options)).rejects.toThrow(message);
  expect(await readdir(root)).toEqual(["assets"]);
});

test("a plugin refuses a misspelt option at once, and takes its own", () => {
  expect(() => cartouche("assets", { encypt: "a.key" })).toThrow('Did you mean "encrypt"?');
  expect(cartouche("assets", { cacheName: "mine", allowedHosts: [] })).toHaveProperty("setup");
});

import { Buffer } from "node:buffer";
import { readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { openCart } from "@cartouche/archive";
import { generateSecret, generateSigningKeys } from "@cartouche/archive/keys";
import { fileSource } from "@cartouche/archive/node";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { type PackFolderOptions, packFolder } from "../index.ts";

const { signingKey } = generateSigningKeys();
const secret = generateSecret();
const PEM = `-----BEGIN EC PRIVATE KEY-----\n${"MHcCAQEE".repeat(8).concat("\n").repeat(9)}-----END EC PRIVATE KEY-----\n`;

async function pack(folder: string, options: PackFolderOptions = {}) {
  const output = await temporaryFolder();
  const warnings: string[] = [];
  await packFolder(folder, join(output, "game.cart"), { ...options, onWarning: (text) => warnings.push(text) });
  const cart = await openCart(fileSource(join(output, "game.cart")));
  const paths = Array.from(cart.list(), ({ path }) => path);
  await cart.close();
  return { paths, warnings, beside: await readdir(output) };
}

test.each([
  [".env", "TOKEN=1"],
  ["config/.env.production", "TOKEN=1"],
  ["prod.env", "# Live\r\nexport TOKEN=1"],
  [".npmrc", "_authToken=1"],
  ["tls.pem", PEM],
  ["TLS.PEM.bak", PEM],
  ["id_ecdsa", PEM],
  ["upload.keystore", "\0"],
  ["art.key", generateSecret()],
  ["notes.txt", Buffer.from(`\ufeff${generateSecret()}\r\n`, "utf16le")],
])("%s is left out and named, unless include names that very file", async (path, content) => {
  const folder = await temporaryFolder([
    ["a.png", ""],
    [path, content],
  ]);
  const leftOut = { paths: ["a.png"], warnings: [expect.stringContaining(`Left out "${path}"`)] };
  expect(await pack(folder)).toMatchObject(leftOut);
  expect(await pack(folder, { include: ["**", `**/*${path.slice(-3)}`] })).toMatchObject({ paths: ["a.png"] });
  expect(await pack(folder, { loose: [`*${path.slice(-3)}`] })).toMatchObject({ beside: ["game.cart"] });
  expect(await pack(folder, { exclude: [path] })).toMatchObject({ paths: ["a.png"], warnings: [] });
  expect(await pack(folder, { include: ["**", path] })).toMatchObject({ paths: { length: 2 }, warnings: [] });
});

test("a game's data that only resembles a secret is packed", async () => {
  const paths = [".well-known/assetlinks.json", "LICENSE", "door.key.png", "keys.key/a.png", "sky.env"];
  const folder = await temporaryFolder(paths.map((path) => [path, '\x86\x16{"version":1}\0']));
  expect(await pack(folder)).toMatchObject({ paths, warnings: [] });
});

test("a dot folder is named once, and naming it takes in all but the secrets in it", async () => {
  const folder = await temporaryFolder([".data/a", ".data/b", ".data/.env", "c"].map((path) => [path, ""]));
  expect(await pack(folder)).toMatchObject({ paths: ["c"], warnings: [expect.stringContaining('".data"')] });
  expect(await pack(folder, { include: [".data"] })).toMatchObject({ paths: [".data/a", ".data/b"] });
});

test("a link does not bring a secret in under another name", async () => {
  const root = await temporaryFolder([".env", "art/.aws/config", "art/a.png"].map((path) => [path, ""]));
  await symlink(join(root, ".env"), join(root, "art/b.png"));
  await symlink(join(root, "art/.aws/config"), join(root, "art/c.png"));
  expect(await pack(join(root, "art"), { followLinks: true })).toMatchObject({ paths: ["a.png"] });
});

test.each([
  ["deploy.sh", `${"# A comment\n".repeat(40)}export KEY=${signingKey}\n`],
  ["notes.txt", Buffer.from(`${" ".repeat(20_000)}${signingKey}`, "utf16le").swap16()],
  // A large file is read in chunks of 256 KiB, and the key lies across two.
  ["intro.webm", `${"\0".repeat((5 << 20) - 30)}${signingKey}`],
  ["digits.json", JSON.stringify({ seed: signingKey.slice(-64) })],
])("the signing key in %s is refused, packed or loose, and nothing is written", async (path, content) => {
  const root = await temporaryFolder([
    ["studio.key", signingKey],
    ["art/a.css", ""],
    [`art/${path}`, content],
  ]);
  const output = await temporaryFolder();
  for (const loose of [["a.css"], ["a.css", path]]) {
    const packing = packFolder(join(root, "art"), join(output, "game.cart"), { sign: join(root, "studio.key"), loose });
    await expect(packing).rejects.toThrow(`"${path}" holds a private signing key`);
    expect(await readdir(output)).toEqual([]);
  }
});

test.each([
  ["privkey.txt", PEM],
  ["service-account.json", JSON.stringify({ private_key: PEM })],
  ["deploy.sh", `${"# A comment\n".repeat(9000)}export ART_KEY=${secret}\n`],
])("the secret in %s is refused, packed or loose, unless that very file is named", async (path, content) => {
  const root = await temporaryFolder([
    ["art.key", secret],
    [`art/${path}`, content],
  ]);
  const packWith = (options: PackFolderOptions) =>
    packFolder(join(root, "art"), join(root, "dist/game.cart"), { encrypt: join(root, "art.key"), ...options });
  for (const options of [{}, { loose: ["*"] }]) {
    await expect(packWith(options)).rejects.toThrow(`"${path}" holds a private key or a secret`);
  }
  for (const options of [{ include: [path] }, { loose: [path] }]) expect(await packWith(options)).toHaveLength(1);
});

test("a script may hold a private key, and any text may speak of one", async () => {
  const folder = await temporaryFolder([
    ["crypto.js", `const example = ${JSON.stringify(PEM)};`],
    ["hack.json", '"-----BEGIN PRIVATE KEY----- was all that the screen said"'],
  ]);
  expect(await pack(folder)).toMatchObject({ paths: ["crypto.js", "hack.json"], warnings: [] });
});

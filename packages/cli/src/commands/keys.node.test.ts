import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { noise } from "@cartouche/testing";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test, vi } from "vitest";
import { cartouche } from "../testing/cartouche.ts";

/** A project with assets and keys. No command that is run in it may print a private key. */
async function project() {
  const folder = await temporaryFolder();
  const at = (path: string) => join(folder, path);
  await mkdir(at("assets"));
  await writeFile(at("assets/hello.txt"), "Hello");
  await writeFile(at("assets/hero.png"), noise(3000, 1));
  const made = [
    await cartouche("keygen", "signing", "-o", at("studio")),
    await cartouche("keygen", "encryption", "-o", at("art")),
  ];
  const [signingKey, secret] = await Promise.all(["studio.key", "art.key"].map((name) => readFile(at(name), "utf8")));
  const expectDiscreet = (result) => {
    for (const key of [signingKey, secret]) expect(result.stdout + result.stderr).not.toContain(key.slice(-40, -20));
    return result;
  };
  made.forEach(expectDiscreet);
  /** A word that starts with `./` is a path in the project. */
  const run = async (line: string) =>
    expectDiscreet(await cartouche(...line.split(" ").map((word) => (word.startsWith("./") ? at(word) : word))));
  return { at, run, signingKey, secret };
}
const PACK = "pack ./assets -o ./dist/game.cart --sign ./studio.key --encrypt ./art.key";
const failure = (message: RegExp) => ({ status: 1, stderr: expect.stringMatching(message) });

test("keygen writes private files for their owner alone, and never overwrites", async () => {
  const { at, run, secret } = await project();
  if (process.platform !== "win32") {
    for (const name of ["studio.key", "art.key"]) expect((await stat(at(name))).mode & 0o777).toBe(0o600);
  }
  expect(await run("keygen signing -o ./art")).toMatchObject(failure(/art\.key" already exists/));
  expect(await readFile(at("art.key"), "utf8")).toBe(secret);
  expect(await run("keygen signing -o ./art.key/inner")).toMatchObject(failure(/make the folder .*art\.key"/));
  await writeFile(at("old.pub"), "mine");
  expect(await run("keygen signing -o ./old")).toMatchObject(failure(/old\.pub" already exists/));
  expect((await readdir(at("."))).sort()).toEqual(["art.key", "assets", "old.pub", "studio.key", "studio.pub"]);
});

test("every command that reads a pack takes its keys, from a file or a variable", async () => {
  const { run, secret } = await project();
  await run(PACK);
  vi.stubEnv("ART_KEY", `\ufeff${secret}\r\n`);
  const commands = [
    "ls #",
    "cat # hello.txt",
    "extract # -o ./out",
    "info #",
    "verify #",
    "convert # -o ./a.zip --no-sign --no-encrypt",
    "diff # #",
    "check #",
  ];
  for (const line of commands.map((command) => command.replaceAll("#", "./dist/game.cart"))) {
    expect(await run(line), line).toMatchObject(failure(/is encrypted.*--secret/));
    expect(await run(`${line} --secret env:ART_KEY --signed-by ./studio.pub`), line).toMatchObject({ status: 0 });
  }
  expect((await run("cat ./dist/game.cart hello.txt --secret ./art.key")).stdout).toBe("Hello");
  expect((await run("info ./dist/game.cart --secret ./art.key")).stdout).toMatch(/signed and encrypted/);
  expect((await run("verify ./dist/game.cart --secret ./art.key")).stdout).toMatch(/signature was not checked/);
  expect(await run("ls ./a.zip --signed-by ./studio.pub")).toMatchObject(failure(/not signed/));
});

test("convert drops neither a signature nor encryption unless it is told to, even in place", async () => {
  const { at, run } = await project();
  await run(PACK);
  const before = await readFile(at("dist/game.cart"));
  const convert = (flags: string) => run(`convert ./dist/game.cart --secret ./art.key -o ${flags}`);
  for (const [flags, message] of [
    ["./dist/game.cart", /--sign <key>.*--no-sign.*--encrypt <key>.*--no-encrypt/s],
    ["./dist/game.cart --sign ./studio.key", /is encrypted/],
    ["./dist/game.cart --encrypt ./art.key", /is signed/],
    ["./dist/game.zip --no-sign", /is encrypted/],
    ["./dist/game.zip --sign ./studio.key --no-encrypt", /--sign does not apply to the zip format/],
  ] as const) {
    expect(await convert(flags), flags).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  }
  expect(await readdir(at("dist"))).toEqual(["game.cart"]);

  expect(await convert("./dist/game.cart --sign ./studio.key --encrypt ./art.key")).toMatchObject({ status: 0 });
  expect(await readFile(at("dist/game.cart"))).toEqual(before);
  expect(await convert("./dist/game.cart --sign ./studio.key --no-encrypt")).toMatchObject({ status: 0 });
  expect((await run("cat ./dist/game.cart hello.txt --signed-by ./studio.pub")).stdout).toBe("Hello");
});

test("a key that is unfit is named, and never shown", async () => {
  const { run, secret } = await project();
  for (const [flags, message] of [
    ["--sign ./studio.pub", /studio\.pub" must be a private signing key, but is a public key/],
    ["--encrypt ./studio.key", /must be an encryption secret, but is a private signing key/],
    ["--encrypt ./lost.key", /lost\.key" does not exist/],
    ["--sign env:NO_SUCH_KEY", /NO_SUCH_KEY is not set/],
    [`--encrypt ${secret}`, /A key itself was given/],
  ] as const) {
    expect(await run(`pack ./assets -o ./game.cart ${flags}`)).toMatchObject(failure(message));
  }
  expect(await run(`ls ./game.cart --key=${secret}`)).toMatchObject({ status: 2 });
  expect(await run("pack ./assets -o ./game.zip --encrypt ./art.key")).toMatchObject({ status: 2 });
});

test("--previous gathers the update of an encrypted release, also after a change of secret", async () => {
  const { at, run } = await project();
  await run(PACK);
  await writeFile(at("assets/hello.txt"), "Howdy");
  await run(`${PACK} --previous ./dist/game.cart`);
  expect((await stat(at("dist/game.update1.cart"))).size).toBe(32 + 5 + 16);
  expect(await run("verify ./dist/game.cart --secret ./art.key --signed-by ./studio.pub")).toMatchObject({ status: 0 });
  await run("keygen encryption -o ./next");
  await run("pack ./assets -o ./dist/game.cart --encrypt ./next.key --previous ./dist/game.cart");
  expect(await readdir(at("dist"))).toEqual(["game.cart"]);
});

test("pack refuses a signing key among its inputs, under any name", async () => {
  const { at, run, signingKey } = await project();
  await writeFile(at("assets/logo.png"), `\ufeff${signingKey}`, "utf16le");
  expect(await run("pack ./assets -o ./game.zip")).toMatchObject(failure(/"logo.png" holds a private signing key/));
});

test("check finds a signing key in a game's script, and warns of a pack that it cannot open", async () => {
  const { at, run, signingKey } = await project();
  await run(PACK);
  await writeFile(at("dist/index.html"), '<script>openCart("game.cart")</script>');
  const codesOf = async (flags = "") =>
    JSON.parse((await run(`check ./dist --json --target itch${flags}`)).stdout).findings.map(
      ({ severity, code }) => `${severity} ${code}`,
    );
  expect(await codesOf()).toEqual(["warning unchecked"]);
  await writeFile(at("dist/main.js"), `${"//\n".repeat(100_000)}const key = ${JSON.stringify(signingKey)};`);
  expect(await codesOf(" --secret ./art.key --signed-by ./studio.pub")).toEqual(["fault signing-key"]);
});

test("check fails a game that holds a secret, but not one whose data only has such an extension", async () => {
  const { at, run } = await project();
  await run("pack ./assets -o ./dist/game.cart");
  const page = '<!doctype html><script>openCart("game.cart")</script>';
  const files = { "index.html": page, "level.key": "1 2 3", "sky.env": "\0", ".nojekyll": "" };
  for (const [name, text] of Object.entries(files)) await writeFile(at(`dist/${name}`), text);
  expect(await run("check ./dist")).toMatchObject({ status: 0 });
  await writeFile(at("dist/.env"), "TOKEN=1");
  await writeFile(at("dist/tls.pem"), "-----BEGIN PRIVATE KEY-----\nAAAA");
  await writeFile(at("dist/art.key"), await readFile(at("art.key")));
  const { status, stdout } = await run("check ./dist --json");
  const found = JSON.parse(stdout).findings.map(({ code, paths }) => `${code} ${paths}`);
  expect([status, found]).toEqual([1, ["secret .env", "secret art.key", "secret tls.pem"]]);
});

import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test, vi } from "vitest";
import { cartouche } from "../testing/cartouche.ts";

test.each([
  ["--link", "fast", "slow-4g"],
  ["--link", "0,150", "0.1 Mbit/s"],
  ["--until", "a ==", "JavaScript expression"],
  ["--max-seconds", "soon", "number of seconds"],
  ["--filmstrip", "dist/game.js", ".html"],
  ["--allow-host", "a.test,MAP", "host's name"],
])("%s %s is wrong usage", async (flag, value, hint) => {
  const stderr = expect.stringContaining(hint);
  expect(await cartouche("measure", "dist", flag, value)).toMatchObject({ status: 2, stderr });
});

test.each([
  ["lost", "was not found"],
  ["notes.txt", "is neither a folder nor a ZIP"],
  [".", 'has no index.html at its top, though it has "dist/index.html"'],
])("%s is no game", async (name, reason) => {
  const folder = await temporaryFolder(Object.entries({ "dist/index.html": "", "notes.txt": "to do" }));
  const stderr = expect.stringContaining(reason);
  expect(await cartouche("measure", join(folder, name))).toMatchObject({ status: 1, stderr });
});

test.runIf(process.platform === "linux")("without a browser it says how to get one", async () => {
  const folder = await temporaryFolder([["index.html", ""]]);
  vi.stubEnv("PATH", folder).stubEnv("CARTOUCHE_CHROMIUM", "");
  const stderr = expect.stringMatching(/Found no Chrome.*Install Chrome.*CARTOUCHE_CHROMIUM/s);
  expect(await cartouche("measure", folder)).toMatchObject({ status: 1, stderr });
});

import { join } from "node:path";
import { temporaryFolder } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { findBrowser } from "./find-browser.ts";

test.each([
  ["linux", "PATH", "microsoft-edge"],
  ["darwin", "HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["win32", "PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"],
])("on %s a browser is found by %s", async (platform, variable, program) => {
  const folder = await temporaryFolder([[program, ""]]);
  expect(findBrowser({ [variable]: folder }, platform)).toContain(program);
});

test("CARTOUCHE_CHROMIUM comes first, and must name a file", async () => {
  const PATH = await temporaryFolder([
    ["chromium", ""],
    ["brave", ""],
  ]);
  expect(findBrowser({ PATH, CARTOUCHE_CHROMIUM: "brave" }, "linux")).toBe(join(PATH, "brave"));
  expect(() => findBrowser({ PATH, CARTOUCHE_CHROMIUM: PATH }, "linux")).toThrow("CARTOUCHE_CHROMIUM");
  expect(findBrowser({}, "linux")).toBeUndefined();
});

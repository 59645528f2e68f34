import { expect, test } from "vitest";
import { unknownOptionWarnings } from "./options.ts";

test("an unknown option is warned of, also inside optimize", () => {
  expect(unknownOptionWarnings({ optimize: "lossy" })).toEqual([]);
  expect(unknownOptionWarnings({ encrpyt: "a.key", optimize: { mode: "lossy", exclude: ["ui"] } })).toEqual([
    expect.stringContaining('"encrpyt"'),
    expect.stringMatching(/"exclude" of optimize.*untouched/),
  ]);
});

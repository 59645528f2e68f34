import { build } from "esbuild";
import { minify } from "vite";
import { expect, test } from "vitest";
import { entryPoints } from "./packages.ts";

const forBrowsers = entryPoints.filter(
  ({ specifier }) => !/^cartouche|\/(node|build|bun|optimize|vite)(\/internal)?$/.test(specifier),
);

/** Signs that only messages hold, where a wrong character does no harm. */
const IN_MESSAGES = "×→…°≤";

// A minifier writes even "\x89" as a raw character, and a classic script is read in the encoding of its page.
test.for(forBrowsers)("$specifier, minified, means the same in any encoding", async ({ sourceFile }) => {
  const { outputFiles } = await build({
    entryPoints: [sourceFile],
    packages: "external",
    format: "esm",
    bundle: true,
    write: false,
  });
  const { code } = await minify("bundle.js", outputFiles[0]!.text);
  const found = Array.from(code.matchAll(/\P{ASCII}/gu)).filter(([character]) => !IN_MESSAGES.includes(character));
  expect(found.map(({ index }) => code.slice(Math.max(index - 30, 0), index + 30))).toEqual([]);
});

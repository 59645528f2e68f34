import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { entryPoints, packages, root } from "./packages.ts";
import { SCRIPT_BUDGET_KB, SIZE_BUDGETS_KB } from "./size-budgets.ts";

const peers = packages.flatMap(({ manifest }) => Object.keys(manifest.peerDependencies ?? {}));

/** What importing `name`, or else everything, adds to a bundle. A `node:` import in code for browsers fails here. */
async function measureKb(specifier: string, name: string | undefined): Promise<number> {
  const { sourceFile } = entryPoints.find((each) => each.specifier === specifier)!;
  const { outputFiles } = await build({
    stdin: { contents: `export ${name ? `{ ${name} }` : "*"} from ${JSON.stringify(sourceFile)}`, resolveDir: root },
    platform: /\/(node|build|(node|build)\/(bun|internal)|optimize|vite)$/.test(specifier) ? "node" : "browser",
    conditions: ["source"],
    external: peers,
    format: "esm",
    target: "es2022",
    bundle: true,
    minify: true,
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length / 1000;
}

test("every entry point has a size budget", () => {
  expect(entryPoints.map(({ specifier }) => specifier).filter((each) => !(each in SIZE_BUDGETS_KB))).toEqual([]);
});

test.for(Object.entries(SIZE_BUDGETS_KB))("%s stays within %s KB", async ([subject, budgetKb]) => {
  const [specifier, name] = subject.split("#");
  const sizeKb = await measureKb(specifier!, name);
  console.log(`${subject}: ${sizeKb.toFixed(2)} of ${budgetKb} KB`);
  expect(sizeKb).toBeLessThanOrEqual(budgetKb);
});

test.for(["cartouche.js", "cartouche.module.js"])("%s stays within its budget", (name) => {
  const sizeKb = gzipSync(readFileSync(join(root, "packages/assets/dist", name)), { level: 9 }).length / 1000;
  console.log(`${name}: ${sizeKb.toFixed(2)} of ${SCRIPT_BUDGET_KB} KB`);
  expect(sizeKb).toBeLessThanOrEqual(SCRIPT_BUDGET_KB);
});

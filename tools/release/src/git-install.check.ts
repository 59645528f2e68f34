import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { entryPoints, packages, readManifest, root } from "./packages.ts";
import { copyRepository, createProject, RUNTIMES, run, sandbox, tool } from "./sandbox.ts";

const folder = sandbox();
const [repository, project] = [join(folder, "repository"), join(folder, "game")];
const { name, devDependencies, peerDependencies } = readManifest(root);

beforeAll(async () => {
  await copyRepository(repository);
  const dependencies = { [name]: `git+${pathToFileURL(repository)}`, vite: devDependencies!.vite, ...peerDependencies };
  await createProject(project, { dependencies });
});

test("an install from git gives the command, which packs a game that the library reads from a host", async () => {
  await run(project, process.execPath, "main-job.js", "node_modules/.bin/cartouche");
});

test.for(RUNTIMES)("the command packs, optimises, signs, serves and watches on %s", async ([, command]) => {
  const script = realpathSync(join(project, "node_modules/.bin/cartouche"));
  for (const job of ["main", "optimize", "live"]) await run(project, ...command, `${job}-job.js`, ...command, script);
});

test.for(RUNTIMES)("it gives each library under its own name on %s", async ([, command]) => {
  for (const { id, manifest } of packages)
    if (id !== "cli") await run(project, ...command, "use-library.js", manifest.name);
});

test("each package comes with its README", () => {
  const without = packages.filter(
    ({ id }) => !existsSync(join(project, "node_modules", name, "dist", id, "README.md")),
  );
  expect(without.map(({ id }) => id)).toEqual([]);
});

test("each entry point, with its types, is also a subpath of the root", async () => {
  const lines = entryPoints
    .filter(({ specifier }) => !/\/(pixi|three)$/.test(specifier))
    .map(({ specifier }) => [specifier, specifier.replace("@cartouche", name)].map((each) => `await import("${each}")`))
    .map(([own, subpath]) => `if (${own} !== ${subpath}) throw new Error('Not the same: ${subpath}');`);
  writeFileSync(join(project, "subpaths.ts"), lines.join("\n"));
  await run(project, tool("tsc"), "subpaths.ts", "--strict", "--module", "nodenext", "--skipLibCheck");
  await run(project, process.execPath, "subpaths.js");
});

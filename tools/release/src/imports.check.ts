import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { entryPoints, packages, root } from "./packages.ts";
import { NODE_ONLY, sourcesIn, TEST_ONLY } from "./sources.ts";

/** The siblings that each package may import. */
const DIRECTIONS: Record<string, string[]> = {
  archive: [],
  "event-pool": [],
  tilemap: [],
  "snake-level": [],
  vfs: ["archive"],
  assets: ["archive", "event-pool"],
  optimize: ["archive"],
  build: ["archive", "assets", "optimize", "tilemap"],
  vite: ["build"],
  cli: ["archive", "build", "vfs", "assets", "tilemap"],
};

/** The folders of `build`, lowest first. Each imports only those before it, and only by the file named here. */
const BUILD_DOORS = ["client/internal.ts", "pipeline/index.ts", "module/index.ts", "bun/index.ts"];

interface Import {
  readonly file: string;
  readonly specifier: string;
  /** The file of this repository that it names, if any. */
  readonly target: string | undefined;
}

/** Every import in the source below a folder, those of types and dynamic ones included. */
function importsIn(folder: string): Import[] {
  const imports = sourcesIn(folder).flatMap((file) =>
    ts.preProcessFile(readFileSync(join(root, file), "utf8")).importedFiles.map(({ fileName: specifier }) => {
      const entry = entryPoints.find((each) => each.specifier === specifier);
      const isRelative = specifier.startsWith(".");
      const target = isRelative ? posix.join(file, "..", specifier) : entry?.sourceFile.slice(root.length);
      return { file, specifier, target };
    }),
  );
  expect(imports).not.toEqual([]);
  return imports;
}

/** Whether an import is of types alone, as for what `process.getBuiltinModule` gives. */
function isErased(file: string, specifier: string): boolean {
  const options = { target: ts.ScriptTarget.ESNext, verbatimModuleSyntax: true };
  const code = ts.transpile(readFileSync(join(root, file), "utf8"), options);
  return !ts.preProcessFile(code).importedFiles.some(({ fileName }) => fileName === specifier);
}

const packageOf = (specifier: string): string => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

test.for(packages)("$id imports only what it may", ({ id, manifest }) => {
  const declared = { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies };
  const siblings = DIRECTIONS[id]!.map((sibling) => `@cartouche/${sibling}`);

  function faultOf({ file, specifier, target = "" }: Import): string | undefined {
    if (isBuiltin(specifier))
      return NODE_ONLY.test(file) || isErased(file, specifier) ? undefined : "which browsers lack";
    if (NODE_ONLY.test(target) && !NODE_ONLY.test(file)) return "which browsers cannot run";
    if (TEST_ONLY.test(target)) return "which is for tests";
    if (specifier.startsWith(".")) return target.startsWith(`packages/${id}/src/`) ? undefined : "outside its package";
    if (target && !siblings.includes(packageOf(specifier))) return "against the direction of imports";
    return packageOf(specifier) in declared ? undefined : "which package.json does not declare";
  }

  const faults = importsIn(`packages/${id}/src`).flatMap((each) => {
    const fault = faultOf(each);
    return fault ? `${each.file} imports "${each.specifier}", ${fault}` : [];
  });
  expect(faults).toEqual([]);
});

test.for(packages)("no cycle of $id's files carries a value", ({ id }) => {
  const imports = importsIn(`packages/${id}/src`);

  /** The shortest chain of imports, of types too, that leads from one file to another. */
  function chain(from: string, to: string): string[] | undefined {
    const chains = new Map([[from, [from]]]);
    for (const [reached, steps] of chains) {
      for (const { file, target } of imports) {
        if (file === reached && target && !chains.has(target)) chains.set(target, [...steps, target]);
      }
    }
    return chains.get(to);
  }

  const cycles = imports.flatMap(({ file, specifier, target }) => {
    const back = target && chain(target, file);
    return back && !isErased(file, specifier) ? [file, ...back].join(" → ") : [];
  });
  expect(cycles).toEqual([]);
});

test("the folders of build are layered one way, each with one door", () => {
  const source = "packages/build/src/";
  const doors = BUILD_DOORS.map((door) => source + door);
  const entries = [`${source}index.ts`, `${source}internal/index.ts`];
  const layerOf = (file: string): number =>
    entries.includes(file) ? doors.length : doors.findIndex((door) => file.startsWith(`${posix.dirname(door)}/`));
  const isAllowed = ({ file, target }: Import): boolean =>
    layerOf(target!) === layerOf(file) || (layerOf(target!) < layerOf(file) && doors.includes(target!));

  expect(sourcesIn(source).filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(importsIn(source).filter((each) => each.target?.startsWith(source) && !isAllowed(each))).toEqual([]);
});

test("the demo uses public entry points only", () => {
  const isPrivate = ({ specifier, target }: Import): boolean =>
    specifier.startsWith(".") ? !target!.startsWith("apps/demo/") : specifier.startsWith("@cartouche/") && !target;
  expect(importsIn("apps/demo/src").filter(isPrivate)).toEqual([]);
});

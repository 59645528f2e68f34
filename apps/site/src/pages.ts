import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root } from "@cartouche/release/packages";

/** A Markdown file of the manual. */
export interface Page {
  readonly file: string;
  /** Its first heading. */
  readonly title: string;
  readonly group: string;
}

/** The pages of `docs/`, by what people come for. */
const GROUPS = {
  "Try it": ["install", "wrap", "measure", "editors"],
  "Build it in": ["start", "first-pack", "vite", "bun", "serve", "script-tag"],
  "Connect an engine": ["pixi", "phaser", "three", "page"],
  "Start sooner": ["scenes", "late-sounds", "optimize"],
  "Ship it": ["hosting", "updates", "service-worker", "keys"],
  Libraries: ["loader", "atlases", "mods", "saves", "maps", "old-formats"],
  Reference: ["cli", "errors", "limits", "benchmarks", "contributing"],
};

function pagesOf(group: string, files: string[]): Page[] {
  return files.filter(existsSync).map((file) => {
    return {
      file,
      group,
      title: readFileSync(file, "utf8")
        .match(/^# (.+)/m)![1]!
        .replaceAll("`", ""),
    };
  });
}

const inDocs = (name: string): string => join(root, "docs", `${name}.md`);
const names = readdirSync(join(root, "docs")).flatMap((file) => (file.endsWith(".md") ? file.slice(0, -3) : []));
const unlisted = names.find((name) => !Object.values(GROUPS).flat().includes(name));
if (unlisted) throw new Error(`docs/${unlisted}.md is in no group of the menu: add it to GROUPS in pages.ts`);

/** In the order of the menu. */
export const pages: readonly Page[] = [
  ...Object.entries(GROUPS).flatMap(([group, members]) => pagesOf(group, members.map(inDocs))),
  ...pagesOf(
    "Packages",
    packages.map(({ folder }) => join(folder, "README.md")),
  ),
  ...pagesOf(
    "Formats",
    packages.map(({ folder }) => join(folder, "SPEC.md")),
  ),
  ...pagesOf(
    "Apps",
    ["demo", "bench"].map((app) => join(root, "apps", app, "README.md")),
  ),
];

/** The pages, and the README that is the site's front page. */
export const markdownFiles: readonly string[] = [join(root, "README.md"), ...pages.map(({ file }) => file)];

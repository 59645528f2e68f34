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

/** The guides that lead the menu. Any other page in `docs/` follows them. */
const FIRST_GUIDES = [
  "start",
  "first-pack",
  "vite",
  "bun",
  "serve",
  "measure",
  "scenes",
  "optimize",
  "loader",
  "atlases",
  "pixi",
  "phaser",
  "three",
  "page",
  "service-worker",
  "script-tag",
  "hosting",
  "updates",
  "keys",
];
const REFERENCE = ["cli", "errors", "limits", "benchmarks", "contributing"];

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
const guides = [...new Set([...FIRST_GUIDES, ...names.sort()])].filter((name) => !REFERENCE.includes(name));

/** In the order of the menu. */
export const pages: readonly Page[] = [
  ...pagesOf("Guides", guides.map(inDocs)),
  ...pagesOf("Reference", REFERENCE.map(inDocs)),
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

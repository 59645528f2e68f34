import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import {
  type Application,
  type CommentDisplayPart,
  type DeclarationReflection,
  type DocumentReflection,
  IndexEvent,
  PageEvent,
  type PageHeading,
  ReflectionKind,
} from "typedoc";

/** One thing that search.js can find. */
interface SearchEntry {
  readonly title: string;
  /** The page, section or module that it is in. */
  readonly within: string;
  readonly text: string;
  readonly url: string;
  readonly weight: number;
}

/** Guides come before the specs and READMEs, and those before the API's members. */
const WEIGHTS = { guide: 3, page: 1.5, export: 1.5, member: 0.7 };

/**
 * Gathers each section of the manual and each name of the API while the site is rendered. TypeDoc's own search knows
 * only whole pages, matches any part of any word, and cannot look for a flag.
 *
 * @returns What replaces its script in the finished site.
 */
export function collectSearchEntries(app: Application): (out: string) => Promise<void> {
  const headings = new Map<unknown, PageHeading[]>();
  const urls = new Map<DeclarationReflection | DocumentReflection, string>();
  app.renderer.on(PageEvent.END, ({ model, pageHeadings }) => {
    headings.set(model, pageHeadings);
  });
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    for (const target of event.searchResults) {
      if (target.relevanceBoost !== 0) urls.set(target, app.renderer.router!.getFullUrl(target));
    }
  });

  return async (out) => {
    const entries = [...urls].flatMap(([target, url]) =>
      target.isDocument() ? sectionsOf(target, url, headings.get(target) ?? []) : entryOf(target, url),
    );
    const library = join(createRequire(import.meta.url).resolve("minisearch"), "../../umd/index.js");
    const scripts = [
      await readFile(library, "utf8"),
      `window.searchEntries = ${JSON.stringify(entries)};`,
      await readFile(new URL("search.js", import.meta.url), "utf8"),
    ];
    await writeFile(join(out, "assets/search.js"), scripts.join("\n").replace(/^\/\/# sourceMappingURL.*/m, ""));
  };
}

/** On one line for each part of code, so that no comment in an example is taken for a heading. */
function textOf(parts: readonly CommentDisplayPart[]): string {
  return parts
    .map(({ kind, text }) => (kind === "text" ? text : kind === "code" ? text.replace(/\s+/g, " ") : ""))
    .join("");
}

/** The first section goes by the page's name. An error code is a page with no text, under its section's name. */
function sectionsOf(page: DocumentReflection, url: string, headings: readonly PageHeading[]): SearchEntry[] {
  const isGuide = page.project.files.getReflectionPath(page)?.includes("/docs/") ?? true;
  const weight = isGuide ? WEIGHTS.guide : WEIGHTS.page;
  const [, opening = "", ...sections] = textOf(page.content)
    .replace(/<span .*?<\/span>/g, "")
    .split(/^#+ /m)
    .map((text) => text.replace(/[\s|]+(-{3,}[\s|]+)*/g, " "));
  const links = headings.filter(({ level = 0 }) => level > 1).map(({ link }) => link);
  const titles = textOf(page.content).match(/(?<=^##+ ).+/gm) ?? [];
  if (links.length !== sections.length) throw new Error(`Cannot match the headings of "${page.name}" to its sections`);
  return [
    { title: page.name, within: page.parent?.isProject() ? "" : page.parent!.name, text: opening, url, weight },
    ...sections.map((text, index) => {
      return { title: titles[index]!.replaceAll("`", ""), within: page.name, text, url: url + links[index], weight };
    }),
  ];
}

function entryOf(declaration: DeclarationReflection, url: string): SearchEntry {
  const { name, parent, comment, signatures } = declaration;
  const text = textOf((comment ?? signatures?.[0]?.comment)?.summary ?? []);
  const weight = parent!.kindOf([ReflectionKind.Module, ReflectionKind.Project]) ? WEIGHTS.export : WEIGHTS.member;
  return { title: name, within: parent!.isProject() ? "" : parent!.getFullName(), text, url, weight };
}

import { join } from "node:path";
import { entryPoints, root } from "@cartouche/release/packages";
import {
  Application,
  Converter,
  type DefaultThemeRenderContext,
  JSX,
  KindRouter,
  type PageDefinition,
  type ProjectReflection,
  ReflectionKind,
} from "typedoc";
import { anchorErrorCodes } from "./error-codes.ts";
import { findUndocumented, findUnshown } from "./find-undocumented.ts";
import { pages } from "./pages.ts";
import { collectSearchEntries } from "./search-entries.ts";
import { makeSourcePages } from "./source-pages.ts";

/** Where the codes of errors, and of what `check` finds, have their entries. Other pages repeat some. */
const CODE_PAGES = ["errors", "cli", "hosting"].map((name) => join(root, `docs/${name}.md`));
const DEMO_PAGE = join(root, "apps/demo/README.md");

/** Adds what is not in the menu: a page for each linked source file, and a place for each error code. */
class Router extends KindRouter {
  override buildPages(project: ProjectReflection): PageDefinition[] {
    const built = super.buildPages(project);
    const languages = this.application.options.getValue("highlightLanguages");
    for (const page of makeSourcePages(project, languages)) this.buildChildPages(page, built);
    for (const page of project.documents!.filter((each) =>
      CODE_PAGES.includes(project.files.getReflectionPath(each)!),
    )) {
      for (const [anchor, code] of anchorErrorCodes(page))
        this.fullUrls.set(code, `${this.getFullUrl(page)}#${anchor}`);
    }
    return built;
  }
}

/** Writes the manual and the API reference into a folder, and tells whether that went without a warning. */
export async function buildManual(out: string): Promise<boolean> {
  const app = await Application.bootstrap({
    options: join(root, "apps/site/typedoc.json"),
    entryPoints: entryPoints.filter(({ specifier }) => !specifier.endsWith("/internal")).map((each) => each.sourceFile),
    projectDocuments: pages.map(({ file }) => file),
    router: "manual",
    out,
  });
  app.renderer.defineRouter("manual", Router);

  // Modules go by what users import, and pages by their headings.
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile().fileName;
    reflection.name = entryPoints.find(({ sourceFile }) => sourceFile === file)!.specifier;
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const document of project.documents ?? []) {
      const { title, group } = pages.find(({ file }) => file === project.files.getReflectionPath(document))!;
      document.name = title;
      document.frontmatter.group = group;
    }
  });

  app.renderer.hooks.on("sidebar.begin", demoLink);
  app.renderer.hooks.on("content.begin", (context) => {
    const { model, project } = context.page;
    const isDemoPage = model.isDocument() && project.files.getReflectionPath(model) === DEMO_PAGE;
    return isDemoPage ? demoLink(context) : JSX.createElement(JSX.Fragment, null);
  });

  const project = await app.convert();
  if (!project) return false;
  // The default order, by name, is for a module's members. The menu keeps that of the pages and the entry points.
  for (const group of project.groups ?? []) {
    group.children.sort((a, b) => a.id - b.id);
    if (group.title === "Modules") group.title = "API";
  }
  app.validate(project);
  for (const name of findUndocumented(project)) app.logger.error(`${name} has no doc comment`);
  for (const name of findUnshown(project)) app.logger.error(`${name} is in no guide. Show it, or make it internal`);
  const writeSearch = collectSearchEntries(app);
  await app.generateOutputs(project);
  await writeSearch(out);
  return !app.logger.hasErrors() && !app.logger.hasWarnings();
}

function demoLink(context: DefaultThemeRenderContext): JSX.Element {
  return JSX.createElement("a", { class: "demo-link", href: context.relativeURL("demo/index.html") }, "Play the demo");
}

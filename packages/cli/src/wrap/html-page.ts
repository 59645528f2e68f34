import { posix } from "node:path";
import type { Archive } from "@cartouche/archive";
import { firstScriptIndex } from "@cartouche/build/internal";
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import { findFile, readingsOf, urlOf, urlsIn } from "./named-files.ts";
import { Policy } from "./policy.ts";

/** Browsers look no further than this for a page's encoding. */
const CHARSET_BYTES = 1024;

/** A script to put in front of a page's own. */
export interface AddedScript {
  /** From the top of the game, encoded. */
  readonly url: string;
  readonly code: string;
  readonly attributes?: Record<string, string>;
  /** Runs before it, from the page itself. It needs {@link HtmlPage.takesInlineScript}. */
  readonly inlineCode?: string;
}

/** One of a game's pages. An edit keeps every other byte of it, whatever its encoding. */
export class HtmlPage {
  readonly path: string;
  /** One character for each byte. */
  readonly #text: string;
  readonly #elements: Html.Element[] = [];
  readonly #game: Archive;

  private constructor(game: Archive, path: string, text: string) {
    this.path = path;
    this.#game = game;
    this.#text = text;
    // Read as Latin-1, a byte order mark would be text, and begin the body.
    const pending: Html.Node[] = [parse(text.replace(/^\xef\xbb\xbf/, "   "), { sourceCodeLocationInfo: true })];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if ("tagName" in node && node.sourceCodeLocation) this.#elements.push(node);
      if ("childNodes" in node) for (const child of node.childNodes.toReversed()) pending.push(child);
    }
  }

  static async load(game: Archive, path: string): Promise<HtmlPage> {
    return new HtmlPage(game, path, Buffer.from(await game.read(path)).toString("latin1"));
  }

  /** Whether it is a whole page that runs scripts. A piece of markup that a game fetches must stay as it is. */
  get runsScripts(): boolean {
    const isWhole = posix.basename(this.path) === "index.html" || /<(!doctype|html|head|body)[\s>]/i.test(this.#text);
    return isWhole && this.#all("script").length > 0;
  }

  /** Whether it has a Content-Security-Policy. */
  get hasPolicy(): boolean {
    return this.#policies().length > 0;
  }

  /** Whether a script may stand in the page itself: no policy forbids it, and its URLs start at the top of the game. */
  get takesInlineScript(): boolean {
    return this.#place().wayToTop === "./" && !this.hasPolicy;
  }

  /** The folder of its host that the game was built for, such as `/` or `/my-game/`. */
  get root(): string {
    const [script] = this.#loadedScripts();
    const { pathname } = new URL(".", this.#base);
    const isUnknown = this.#baseHref.startsWith("/") && [...this.#game.list(pathname)].length === 0;
    return script?.root ?? (isUnknown ? pathname : "/");
  }

  /** The files that its markup and styles name, and the markup in its scripts. */
  get namedFiles(): string[] {
    const values = this.#elements.flatMap(({ attrs }) => attrs.flatMap(({ value }) => readingsOf(value)));
    const styles = this.#all("style").map(({ childNodes }) => (childNodes[0] as Html.TextNode)?.value ?? "");
    const urls = [...values, ...urlsIn(this.#text), ...urlsIn(styles.join("\n"), { takesStrings: true })];
    const base = this.#base;
    return urls
      .flatMap((url) => [url, Buffer.from(url, "latin1").toString()])
      .flatMap((url) => findFile(this.#game, url, base)?.path ?? []);
  }

  /** The page with a script in it, and what its policies had to be given for that and for the pack. */
  withScript({ url, code, attributes, inlineCode }: AddedScript): { bytes: Uint8Array; additions: string[] } {
    const { index, wayToTop } = this.#place();
    const tag = { src: wayToTop + url, ...attributes };
    const edits: [start: number, end: number, text: string][] = [];
    const additions: string[] = [];
    for (const meta of this.#policies()) {
      const policy = new Policy(attributeOf(meta, "content")!);
      Object.assign(tag, policy.allowScript(code));
      policy.allowPack();
      const { startOffset, endOffset } = meta.sourceCodeLocation!.attrs!.content!;
      if (policy.additions.length > 0) edits.push([startOffset, endOffset, formatAttribute(["content", `${policy}`])]);
      additions.push(...policy.additions);
    }
    const inline = inlineCode ? `${this.#charsetBehind(index)}<script>${inlineCode}</script>` : "";
    edits.push([index, index, `${inline}<script ${Object.entries(tag).map(formatAttribute).join(" ")}></script>`]);
    const text = edits
      .sort(([a], [b]) => b - a)
      .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), this.#text);
    return { bytes: Buffer.from(text, "latin1"), additions };
  }

  get #baseHref(): string {
    return attributeOf(this.#baseTag(), "href")?.trim() ?? "";
  }

  get #base(): URL {
    const page = urlOf(this.path);
    return URL.canParse(this.#baseHref, page.href) ? new URL(this.#baseHref, page) : page;
  }

  /** Where a script goes. That is in front of a `<base>` that leads out of the game, since no URL would lead back. */
  #place(): { index: number; wayToTop: string } {
    const wayFrom = (folder: string): string => `${posix.relative(folder, "/") || "."}/`;
    const [index, baseTag, href] = [firstScriptIndex(this.#text), this.#baseTag(), this.#baseHref];
    const ownFolder = posix.dirname(`/${this.path}`);
    const root = href.startsWith("/") ? this.root : "/";
    const base = href.startsWith("/")
      ? posix.relative(root, new URL(".", this.#base).pathname)
      : posix.join(
          posix.dirname(this.path),
          href.replace(/[^/]*([?#].*)?$/s, (last) => (last === ".." ? last : "")),
        );
    const isInside = this.#base.origin === urlOf("").origin && !base.startsWith("..");
    if (baseTag && isInside && startOf(baseTag) < index) return { index, wayToTop: wayFrom(`/${base}`) };
    return { index: Math.min(index, baseTag ? startOf(baseTag) : index), wayToTop: wayFrom(ownFolder) };
  }

  #loadedScripts(): { path: string; root: string }[] {
    const base = this.#base;
    return this.#all("script")
      .flatMap((tag) => attributeOf(tag, "src") ?? [])
      .filter((url) => !/^(\w+:|\/\/)/.test(url))
      .flatMap((url) => findFile(this.#game, url, base) ?? []);
  }

  /** The tag that names the page's encoding, if code put in here could push it out of the browser's sight. */
  #charsetBehind(index: number): string {
    const tags = this.#all("meta")
      .filter((meta) => startOf(meta) >= index && startOf(meta) < CHARSET_BYTES)
      .map((meta) => this.#text.slice(startOf(meta), meta.sourceCodeLocation!.endOffset));
    return tags.find((tag) => /charset\s*=/i.test(tag)) ?? "";
  }

  #baseTag(): Html.Element | undefined {
    return this.#all("base").find((base) => attributeOf(base, "href") !== undefined);
  }

  #policies(): Html.Element[] {
    return this.#all("meta").filter(
      (meta) =>
        /^content-security-policy$/i.test(attributeOf(meta, "http-equiv") ?? "") && attributeOf(meta, "content"),
    );
  }

  #all(name: string): Html.Element[] {
    return this.#elements.filter(({ tagName }) => tagName === name);
  }
}

function attributeOf(element: Html.Element | undefined, name: string): string | undefined {
  return element?.attrs.find((each) => each.name === name)?.value;
}

function startOf(element: Html.Element): number {
  return element.sourceCodeLocation!.startOffset;
}

function formatAttribute([name, value]: [string, string]): string {
  return value === "" ? name : `${name}="${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

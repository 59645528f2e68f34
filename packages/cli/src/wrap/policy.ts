import { createHash } from "node:crypto";

/** Where each kind of request looks for its rule, in order. */
const DIRECTIVES = {
  script: ["script-src-elem", "script-src", "default-src"],
  connect: ["connect-src", "default-src"],
  image: ["img-src", "default-src"],
  media: ["media-src", "default-src"],
};

/** A Content-Security-Policy, which is widened by no more than the pack needs. */
export class Policy {
  /** What was added, such as `img-src blob:`. */
  readonly additions: string[] = [];
  readonly #directives: string[][];

  constructor(text: string) {
    this.#directives = text
      .split(";")
      .map((directive) => directive.trim().split(/\s+/))
      .filter(([name]) => name);
  }

  /** Lets the page fetch the pack, and give its files to the elements that could load them from the site. */
  allowPack(): void {
    if (!this.#allowsSite("connect")) this.#add("connect", "'self'");
    if (this.#allowsSite("image")) this.#add("image", "blob:", "data:");
    if (this.#allowsSite("media")) this.#add("media", "blob:");
    // Pixi's workers fetch the URL that they are sent, which is then a blob's.
    if (this.#allowsBlobWorkers()) this.#add("connect", "blob:");
  }

  /** Lets one script of the site run, and gives the attributes that its tag needs for that. */
  allowScript(code: string): Record<string, string> {
    const sources = this.#sources("script") ?? [];
    if (this.#allowsSite("script") && !sources.includes("'strict-dynamic'")) return {};
    const nonce = sources.map((source) => /^'nonce-(.+)'$/.exec(source)?.[1]).find(Boolean);
    if (nonce) return { nonce };
    const integrity = `sha256-${createHash("sha256").update(code).digest("base64")}`;
    // A hash would switch `'unsafe-inline'` off, and with it the game's own scripts.
    const needsInline = sources.includes("'unsafe-inline'") && !sources.some((each) => /^'(sha|strict)/.test(each));
    this.#add("script", needsInline ? "'self'" : `'${integrity}'`);
    return needsInline ? {} : { integrity };
  }

  toString(): string {
    return this.#directives.map((words) => words.join(" ")).join("; ");
  }

  #find(names: readonly string[]): string[] | undefined {
    return names.map((name) => this.#directives.find(([own]) => own!.toLowerCase() === name)).find(Boolean);
  }

  /** Undefined if anything goes. */
  #sources(kind: keyof typeof DIRECTIVES): string[] | undefined {
    return this.#find(DIRECTIVES[kind])?.slice(1);
  }

  #allowsSite(kind: keyof typeof DIRECTIVES): boolean {
    return this.#sources(kind)?.some((source) => /^('self'|\*|https:)$/i.test(source)) ?? true;
  }

  #allowsBlobWorkers(): boolean {
    return this.#find(["worker-src", "child-src", "script-src", "default-src"])?.includes("blob:") ?? true;
  }

  #add(kind: keyof typeof DIRECTIVES, ...wanted: string[]): void {
    let directive = this.#find(DIRECTIVES[kind]);
    const lacking = wanted.filter((source) => directive && !directive.includes(source));
    if (!directive || lacking.length === 0) return;
    // Widening the default would widen every other kind too.
    if (directive[0]!.toLowerCase() === "default-src") {
      directive = [DIRECTIVES[kind].at(-2)!, ...directive.slice(1)];
      this.#directives.push(directive);
    }
    directive.splice(0, Infinity, ...directive.filter((source) => source !== "'none'"), ...lacking);
    this.additions.push([directive[0], ...lacking].join(" "));
  }
}

import type { Bytes } from "@cartouche/archive";
import type { Connection } from "../adapter/connection.ts";
import { decodeError } from "../load-errors.ts";

/** One alternative of a font's `src`. Its URL is empty if it has none. */
export interface FontSource {
  readonly text: string;
  readonly url: string;
}

/** Splits a list that the browser has accepted, such as `local(Title), url("title.woff2") format("woff2")`. */
export function parseFontSources(list: string): FontSource[] {
  const alternatives = list.match(/(?:\((?:"[^"]*"|'[^']*'|[^)"'])*\)|[^,(])+/g) ?? [];
  return alternatives.map((text) => {
    const [, ...spellings] = /^\s*url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))/i.exec(text) ?? [];
    return { text, url: spellings.join("").replace(/\\(\W)/g, "$1") };
  });
}

/** Loads a font in place of the face that the game holds, whose `load`, `loaded` and `status` it takes over. */
export class PackedFont {
  readonly face: FontFace;
  /** What a font set holds for it: a placeholder, and then the face that was loaded. */
  member: FontFace | undefined;
  /** Called as the load starts. */
  onStart: (() => void) | undefined;
  /** Called with the face that was loaded, before the game hears of it. */
  onLoad: ((loaded: FontFace) => void) | undefined;
  readonly createFace: (source: string | Bytes) => FontFace;
  readonly #sources: readonly FontSource[];
  readonly #pack: Connection;
  readonly #loaded: Promise<FontFace>;
  #status: FontFaceLoadStatus = "unloaded";
  #start!: () => void;

  constructor(face: FontFace, sources: readonly FontSource[], pack: Connection, createFace: PackedFont["createFace"]) {
    this.face = face;
    this.createFace = createFace;
    this.#sources = sources;
    this.#pack = pack;
    this.#loaded = new Promise((resolve, reject) => {
      this.#start = () => this.#trySources().then(() => resolve(face), reject);
    });
    // Nobody has to await a font.
    this.#loaded.catch(() => {});
    Object.defineProperties(face, {
      load: { value: () => this.load(), configurable: true },
      loaded: { value: this.#loaded, configurable: true },
      status: { get: () => this.#status, configurable: true },
    });
  }

  load(): Promise<FontFace> {
    if (this.#status === "unloaded") this.#start();
    return this.#loaded;
  }

  /** As in CSS, the first source that loads is used. */
  async #trySources(): Promise<void> {
    this.#status = "loading";
    this.onStart?.();
    let message = "";
    for (const { text, url } of this.#sources) {
      const path = await this.#pack.lookUp(url);
      try {
        const bytes = path && (await this.#pack.read(path).catch((error) => this.#pack.fail(error)));
        const loaded = await this.createFace(bytes || text).load();
        this.onLoad?.(loaded);
        this.member = loaded;
        this.#status = "loaded";
        return;
      } catch (error) {
        if (path) message = decodeError(path, error).message;
      }
    }
    this.#status = "error";
    throw new DOMException(message, "NetworkError");
  }
}

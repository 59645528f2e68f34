const TYPES = ["loading", "loadingdone", "loadingerror"];

/**
 * A font set announces when it starts to load fonts, and when all have ended. The browser cannot see those that come from
 * the archive, so while any is loading, its announcements are held back and joined with theirs.
 */
export class FontEvents {
  /** Defined while fonts of the archive are loading. */
  ended: Promise<void> | undefined;
  readonly #set: FontFaceSet;
  readonly #whenBrowserIsReady: () => Promise<unknown>;
  readonly #faces = new Set<FontFace>();
  readonly #loads: Promise<unknown>[] = [];
  #isAnnounced = false;

  constructor(set: FontFaceSet, whenBrowserIsReady: () => Promise<unknown>) {
    this.#set = set;
    this.#whenBrowserIsReady = whenBrowserIsReady;
  }

  /**
   * @param beforeEvent May find loads to add, since the browser's event may be the first sign of them.
   * @param outerOf The game's face for one that the set holds.
   * @returns The function that stops it.
   */
  listen(beforeEvent: () => void, outerOf: (member: FontFace) => FontFace): () => void {
    const onEvent = (event: Event & { fontfaces?: readonly FontFace[] }): void => {
      if (!event.isTrusted) return;
      beforeEvent();
      if (this.ended) {
        event.stopImmediatePropagation();
        for (const face of event.fontfaces ?? []) this.#faces.add(outerOf(face));
      } else this.#isAnnounced = event.type === "loading";
    };
    for (const type of TYPES) this.#set.addEventListener(type, onEvent, true);
    return () => {
      for (const type of TYPES) this.#set.removeEventListener(type, onEvent, true);
    };
  }

  add(face: FontFace): void {
    this.#faces.add(face);
    this.#loads.push(face.loaded);
    this.ended ??= this.#announce();
  }

  async #announce(): Promise<void> {
    const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
    await nextTask();
    if (!this.#isAnnounced) this.#fire("loading", []);
    while (this.#loads.length > 0) {
      await Promise.allSettled(this.#loads.splice(0));
      await this.#whenBrowserIsReady();
      await nextTask();
    }
    const [loaded, failed] = ["loaded", "error"].map((end) => [...this.#faces].filter(({ status }) => status === end));
    this.#faces.clear();
    this.#isAnnounced = false;
    this.ended = undefined;
    this.#fire("loadingdone", loaded!);
    if (failed!.length > 0) this.#fire("loadingerror", failed!);
  }

  /** Not every browser has a constructor for these events. */
  #fire(type: string, fontfaces: FontFace[]): void {
    this.#set.dispatchEvent(Object.assign(new Event(type), { fontfaces }));
  }
}

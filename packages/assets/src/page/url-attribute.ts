import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor } from "../adapter/override.ts";
import { copyUrl } from "./early-play.ts";
import type { ElementFile, ElementFiles, FileUse } from "./element-files.ts";

/** How one kind of element waits for its file. */
export interface ElementKind<Target> extends FileUse {
  /** Called when the element is given a URL of the archive's, whether it has to wait or not. */
  adopt?(element: Target): void;
  /** Called when the wait starts. `clear` removes the URL that the element had before. */
  suspend?(element: Target, clear: () => void): void;
  /** Called when the wait ends. `assign` gives the element its URL. */
  resume?(element: Target, assign: () => void): void;
}

interface Assignment {
  /** As the game spelled it. */
  readonly requested: string;
  readonly absoluteUrl: string;
  /** Undefined while the archive is opening, and if it has no such file. */
  file?: ElementFile;
  /** What the element plays while the file is not here. */
  earlyUrl?: string;
  /** Defined while the element waits. */
  arrival?: Promise<void>;
  /** Says that the element no longer waits for the file. */
  release?: () => void;
}

/** An attribute such as an image's `src`. The element gets a URL for the archive's file, and scripts see their own. */
export class UrlAttribute<Name extends string, Target extends HTMLElement & Record<Name, string>> {
  /** What undoes each of its overrides. */
  readonly undos: (() => void)[];
  readonly #assignments = new WeakMap<Target, Assignment>();
  readonly #pack: Connection;
  readonly #files: ElementFiles;
  readonly #kind: ElementKind<Target>;
  readonly #write: (element: Target, url: string) => void;
  readonly #clear: (element: Target) => void;

  constructor(prototype: Target, name: Name, kind: ElementKind<Target>, pack: Connection, files: ElementFiles) {
    const { removeAttribute } = prototype;
    // Firefox loads a `<track>` again for a new property, but not for a new attribute.
    const setProperty = Object.getOwnPropertyDescriptor(prototype, name)!.set!;
    this.#pack = pack;
    this.#files = files;
    this.#kind = kind;
    this.#write = (element, url) => setProperty.call(element, url);
    this.#clear = (element) => removeAttribute.call(element, name);

    const attribute = this;
    const isOurs = (given: string): boolean => `${given}`.toLowerCase() === name;
    const methods: HTMLElement = prototype;
    this.undos = [
      overrideAccessor(prototype, name, (original) => ({
        get() {
          return (attribute.#assignments.get(this)?.absoluteUrl as Target[Name]) ?? original.get.call(this);
        },
        set(url) {
          if (!attribute.#assign(this, `${url}`)) original.set.call(this, url);
        },
      })),
      override(
        methods,
        "setAttribute",
        (original) =>
          function (this: Target, ...args) {
            if (!isOurs(args[0]) || !attribute.#assign(this, `${args[1]}`)) original.apply(this, args);
          },
      ),
      override(
        methods,
        "getAttribute",
        (original) =>
          function (this: Target, ...args) {
            return (isOurs(args[0]) && attribute.#assignments.get(this)?.requested) || original.apply(this, args);
          },
      ),
      override(
        methods,
        "hasAttribute",
        (original) =>
          function (this: Target, ...args) {
            return (isOurs(args[0]) && attribute.#assignments.has(this)) || original.apply(this, args);
          },
      ),
      override(
        methods,
        "removeAttribute",
        (original) =>
          function (this: Target, ...args) {
            if (isOurs(args[0])) attribute.#forget(this);
            original.apply(this, args);
          },
      ),
      // Games clone an `<audio>` to play a sound over itself, often before its file is here.
      override(
        methods,
        "cloneNode",
        (original) =>
          function (this: Target, ...args) {
            const clone = original.apply(this, args) as Target;
            const url = attribute.#assignments.get(this)?.requested;
            if (url && !attribute.#assignments.has(clone)) attribute.#assign(clone, url);
            return clone;
          },
      ),
    ];
  }

  /** The game's URL in place of the one that the element was given for it. Any other stays as it is. */
  asRequested(element: Target, url: string): string {
    const assignment = this.#assignments.get(element);
    const given = assignment?.earlyUrl ?? assignment?.file?.url;
    return given && url.startsWith(given) ? assignment!.absoluteUrl : url;
  }

  /** If the element is waiting for its file, what resolves once it has been given it or has moved on. */
  pending(element: Target): Promise<void> | undefined {
    return this.#assignments.get(element)?.arrival;
  }

  /** Whether the element may yet be given another URL for its file. */
  isUnsettled(element: Target): boolean {
    const assignment = this.#assignments.get(element);
    return Boolean(assignment?.arrival ?? assignment?.earlyUrl);
  }

  /** Says whether the URL may be one of the archive's. `isRetry` after an early start has failed. */
  #assign(element: Target, requested: string, isRetry = false): boolean {
    const pack = this.#pack;
    const kind = this.#kind;
    if (!pack.claims(requested)) {
      this.#forget(element);
      return false;
    }
    const { href, hash } = new URL(requested, document.baseURI);
    const assignment: Assignment = { requested, absoluteUrl: href };
    const isCurrent = (): boolean => this.#assignments.get(element) === assignment;
    let fragment = "";
    const takeFile = (): Promise<void> | undefined => {
      const path = pack.find(requested);
      if (!path) return undefined;
      // A fragment picks a part of an SVG, or a time in a film.
      if (!path.includes("#")) fragment = hash;
      const mayStartEarly = kind.isPlayed && !isRetry;
      assignment.earlyUrl = mayStartEarly ? copyUrl(pack.archive!, path, href) : undefined;
      if (assignment.earlyUrl) return undefined;
      const file = this.#files.get(path, kind);
      assignment.file = file;
      if (file.url) return undefined;
      assignment.release = file.retain();
      if (!mayStartEarly) return file.ready;
      return file.earlyUrl().then((url) => {
        assignment.earlyUrl = url;
        return url ? undefined : file.ready;
      });
    };
    const takeWholeFile = (event: Event): void => {
      if (!isCurrent() || event.target !== element) return;
      event.stopImmediatePropagation();
      kind.resume!(element, () => this.#assign(element, requested, true));
    };
    const write = (): void => {
      const url = assignment.earlyUrl ?? assignment.file?.url;
      if (!url) this.#assignments.delete(element);
      if (assignment.earlyUrl) element.addEventListener("error", takeWholeFile, true);
      this.#write(element, url ? url + fragment : requested);
    };

    // The new file is taken before the old is released, since they may be the same.
    const wait = pack.opening?.then(() => (isCurrent() ? takeFile() : undefined)) ?? takeFile();
    this.#forget(element);
    this.#assignments.set(element, assignment);
    kind.adopt?.(element);
    assignment.arrival = wait?.then(() => {
      assignment.arrival = undefined;
      if (!isCurrent()) return;
      if (kind.resume) kind.resume(element, write);
      else write();
    });
    if (wait) kind.suspend?.(element, () => this.#clear(element));
    else write();
    return true;
  }

  #forget(element: Target): void {
    this.#assignments.get(element)?.release?.();
    this.#assignments.delete(element);
  }
}

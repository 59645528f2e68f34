import { posix } from "node:path";
import type { Archive } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import type { Referrer } from "@cartouche/build/internal";
import { quote } from "../terminal/format.ts";
import { type Finding, nameSome } from "./finding.ts";

type Role = Referrer["references"][number]["role"];

/** The files that others name. One that a hundred maps miss makes one finding. */
export class References {
  readonly #archive: Archive;
  readonly #byLowerCase = new Map<string, string>();
  /** By path, then by the file that names it. */
  readonly #broken = new Map<string, Map<string, Role>>();
  /** The atlases and fonts that a Phaser pack file gives a picture of its own choosing. */
  readonly #paired = new Set<string>();
  /** Each frame as if it were a file beside its atlas, without an extension. */
  readonly #frames = new Set<string>();

  constructor(archive: Archive) {
    this.#archive = archive;
    for (const { path } of archive.list()) this.#byLowerCase.set(fold(path), path);
  }

  /** The file that Windows or macOS would give for a path. */
  find(path: string): string | undefined {
    return this.#archive.stat(path)?.path ?? this.#byLowerCase.get(fold(path));
  }

  addFrames(atlas: string, names: Iterable<string>): void {
    for (const name of names) this.#frames.add(withoutExtension(posix.join(posix.dirname(atlas), name)));
  }

  /** What an unused file names is optional. Add the frames first. */
  add(owner: string, { kind, references }: Referrer, isUnused: boolean): void {
    // A libGDX skin has its fonts' pictures in its atlas, and Phaser can take them from one too.
    const isInAtlas = (path: string): boolean =>
      kind === "bitmap-font" && [path, owner].some((each) => this.#frames.has(withoutExtension(each)));
    for (const { path, role, isPaired } of references) {
      if (isPaired) this.#paired.add(path);
      if (this.#archive.stat(path) || /^(https?|data):/i.test(path)) continue;
      this.#broken.set(
        path,
        (this.#broken.get(path) ?? new Map()).set(owner, isUnused || isInAtlas(path) ? "optional" : role),
      );
    }
  }

  *findings(): Iterable<Finding> {
    for (const [path, byOwner] of this.#broken) {
      const owners = [...byOwner.keys()];
      const roles = Array.from(byOwner, ([owner, role]) => (this.#paired.has(owner) ? "optional" : role));
      const isNeeded = roles.includes("needed") || roles.includes("streamed");
      const actual = this.find(path);
      const paths = [path, ...owners];
      const claim = `${nameSome(owners)} ${owners.length === 1 ? "names" : "name"} ${quote(path)}`;
      if (actual) {
        const message = `${claim}, but the file is ${quote(actual)}`;
        const severity = isNeeded || roles.includes("property") ? "fault" : "warning";
        yield { severity, code: "wrong-case", paths, message, remedy: "Spell both alike: case counts" };
      } else {
        const isOutside = /^(\.\.\/|\/|[a-z]:\/)/i.test(path);
        yield {
          severity: isNeeded ? "fault" : "warning",
          code: "missing-file",
          paths,
          message: `${claim}, which is ${isOutside ? "outside the assets" : "missing"}`,
          remedy: isOutside ? "Move it in, and point the editor at it there" : "Add the file, or correct the name",
        };
      }
    }
  }
}

function withoutExtension(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}

function fold(path: string): string {
  return normalizePath(path).toLowerCase();
}

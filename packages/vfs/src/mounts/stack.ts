import type { Entry } from "@cartouche/archive";
import { comparePaths, normalizePath } from "@cartouche/archive/internal";
import { commitClock } from "../watchers.ts";
import type { Layer } from "./layer.ts";

/** A file, by its entry in the archive of the layer that serves it. */
export interface Found {
  readonly layer: Layer;
  readonly entry: Entry;
}

/** Where a merge has come to in one layer's list. */
interface Cursor {
  readonly depth: number;
  readonly entry: Entry;
  readonly rest: Iterator<Entry>;
}

/** The layers at one moment, topmost first. Mounting makes a new stack, so what this one has learned stays true. */
export class Stack {
  readonly layers: readonly Layer[];
  /** For each path found before, the layers worth asking again: those above it that can change unseen, then its own. */
  readonly #routes = new Map<string, readonly Layer[]>();
  readonly #routeTo = new Map<Layer, readonly Layer[]>();
  #routedAt = commitClock.time;

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
  }

  find(path: string): Found | undefined {
    if (this.#routedAt !== commitClock.time) this.#routes.clear();
    this.#routedAt = commitClock.time;
    // A route that leads nowhere has lost its file to a change, and any layer below may be next.
    const route = this.#routes.get(path);
    const known = route && search(route, path);
    if (known) return known;

    const found = search(this.layers, path);
    if (found) {
      this.#routes.set(path, this.#route(found.layer));
      return found;
    }
    const normal = normalizePath(path);
    return normal === path ? undefined : this.find(normal);
  }

  /** Whether a layer above this one serves or hides the path. */
  covers(layer: Layer, path: string): boolean {
    const above = this.layers.slice(0, this.layers.indexOf(layer));
    return above.some(({ hides }) => hides?.(path)) || search(above, path) !== undefined;
  }

  /** Merges the layers' lists as it is consumed. */
  *list(prefix: string): Generator<Entry, void> {
    const hiders = this.layers.flatMap(({ hides }, depth) => (hides ? [{ hides, depth }] : []));
    // The next path comes last, and of equal paths the topmost.
    const cursors: Cursor[] = [];
    const advance = (depth: number, rest: Iterator<Entry>): void => {
      const { done, value: entry } = rest.next();
      if (done) return;
      const later = cursors.findLastIndex((c) => (comparePaths(c.entry.path, entry.path) || c.depth - depth) > 0);
      cursors.splice(later + 1, 0, { depth, entry, rest });
    };
    for (const [depth, layer] of this.layers.entries()) advance(depth, layer.list(prefix));

    let previous: string | undefined;
    for (let cursor = cursors.pop(); cursor; cursor = cursors.pop()) {
      const { depth, entry, rest } = cursor;
      if (entry.path !== previous && !hiders.some((hider) => hider.depth < depth && hider.hides(entry.path))) {
        yield entry;
      }
      previous = entry.path;
      advance(depth, rest);
    }
  }

  #route(target: Layer): readonly Layer[] {
    let route = this.#routeTo.get(target);
    if (!route) {
      const above = this.layers.slice(0, this.layers.indexOf(target));
      route = [...above.filter(({ archive }) => archive.watch && !commitClock.archives.has(archive)), target];
      this.#routeTo.set(target, route);
    }
    return route;
  }
}

function search(layers: readonly Layer[], path: string): Found | undefined {
  for (const layer of layers) {
    const entry = layer.find(path);
    if (entry) return { layer, entry };
    if (layer.hides?.(path)) break;
  }
  return undefined;
}

import { resolve } from "node:path";
import type { AbortOptions, Progress } from "@cartouche/archive";
import { type FolderGlobs, type HostName, hosts } from "@cartouche/archive/node";
import { closestMatch } from "leven";
import { VARIABLE } from "./load-keys.ts";
import { type OptimizeSettings, settingsOf } from "./optimize/optimize-settings.ts";
import { isUrl, locatePrevious } from "./previous-release.ts";

/** How a folder is packed. The command and the plugins take the same options. */
export interface PackOptions extends FolderGlobs {
  /**
   * Globs of files to keep out of the pack and ship beside it as they are, for HTML and CSS. They need not match
   * `include`, and `exclude` wins.
   */
  loose?: readonly string[];
  /**
   * The path of `scenes.json`, which lists what each part of the game reads, or of an AssetPack manifest or a Phaser
   * pack file to take the scenes from.
   */
  scenes?: string;
  /** Lets the game start before the sounds that `scenes` lists as `late`, which then arrive behind it. */
  lateSounds?: boolean;
  /** Makes pictures and sounds smaller, under the paths that they have. It needs the package `@cartouche/optimize`. */
  optimize?: OptimizeSettings["mode"] | OptimizeSettings;
  /** The host that the game is for. The pack is cut into the volumes that it needs. */
  target?: HostName;
  /** The most bytes in one file of the pack. It wins over `target`. */
  volumeBytes?: number;
  /**
   * The last release, as the path or URL of its pack or of a plugin's pointer to it, `game.cart.json`. What changed since
   * is also gathered in an update file. If it is missing, as at a first release, that is a warning.
   */
  previous?: string;
  /** Signs the pack with this private key: the path of its file, or `env:NAME` for an environment variable. */
  sign?: string;
  /** Encrypts the pack with this secret: the path of its file, or `env:NAME`. */
  encrypt?: string;
  /** Takes the files behind symbolic links that lead out of the folder. By default they are left out, with a warning. */
  followLinks?: boolean;
}

/** What a plugin takes, which gives the folder to a game as `virtual:cartouche`. Paths start at the project's root. */
export interface PluginOptions extends PackOptions {
  /**
   * Where to write the declarations of the module, or `false` for nowhere. The default is `cartouche.d.ts`, in `src/`
   * if there is one.
   */
  types?: string | false;
  /**
   * Where the game's URLs have the folder, from the top of the site, such as `"assets/"`. Loose files go there, and
   * the service worker answers there. The default is the folder's path in the project, or its name if it lies outside.
   */
  baseUrl?: string;
  /** Tells a further folder from the first: `"music"` makes `virtual:cartouche/music` and `music-<hash>.cart`. */
  name?: string;
  /**
   * The name of the player's cache. By default it follows the address that the game is served from, so set it for a
   * host that moves each upload, as portals do. Other games may share the origin: choose a name that is yours.
   */
  cacheName?: string;
  /**
   * Whether a built page asks for the pack's index and start while its scripts download, as it does by default. Turn
   * it off if the game brings its own cache or `fetch`, or opens the pack only in a worker.
   */
  early?: boolean;
  /**
   * Adds a service worker, which answers the URLs below `baseUrl` from the pack and lets the page start offline. A string
   * names its script, which is `sw.js` by default. If the build has a worker of that name, the two are joined.
   */
  serviceWorker?: boolean | string;
}

/** How a front hears from the pipeline, and stops it. Names in messages are as they are: make them `printable`. */
export interface RunOptions extends AbortOptions {
  /** Hears of what is doubtful but does not stop the build, such as two names that differ only in case. */
  onWarning?(message: string): void;
  /** Hears what a step has done, a line at a time, such as what `optimize` saved. */
  onInfo?(line: string): void;
  /** Hears how far a long step has come, such as `"Optimising"` or `"Packing"`. */
  onProgress?(step: string, progress: Progress): void;
}

const PACK_NAMES = Object.keys({
  ...{ include: 0, exclude: 0, loose: 0, followLinks: 0, scenes: 0, optimize: 0, target: 0, volumeBytes: 0 },
  ...{ lateSounds: 0, previous: 0, sign: 0, encrypt: 0 },
} satisfies Record<keyof PackOptions, 0>);

/** What a plugin takes besides. */
export const PLUGIN_NAMES: readonly string[] = Object.keys({
  ...{ types: 0, baseUrl: 0, name: 0, cacheName: 0, early: 0, serviceWorker: 0 },
} satisfies Record<Exclude<keyof PluginOptions, keyof PackOptions>, 0>);

const OPTIMIZE_NAMES = Object.keys({
  ...{ mode: 0, floorDb: 0, flac: 0, exact: 0, untouched: 0, cacheFolder: 0, review: 0, preview: 0 },
} satisfies Record<keyof OptimizeSettings, 0>);

/** A plugin's options, with each path made absolute. */
export function resolveOptions(options: PluginOptions, root: string): PluginOptions {
  const { scenes, optimize, previous, sign, encrypt, name } = options;
  const locateKey = (key: string | undefined) => (key && !key.startsWith(VARIABLE) ? resolve(root, key) : key);
  return {
    ...options,
    scenes: scenes && resolve(root, scenes),
    optimize: optimize && settingsOf(optimize, root),
    previous: previous && locatePrevious(previous, root, name),
    sign: locateKey(sign),
    encrypt: locateKey(encrypt),
  };
}

/** A sentence to add to a message about a mistyped name, or nothing if no name is near. */
export function suggestion(typed: string, names: Iterable<string>): string {
  const nearest = closestMatch(typed, [...names], { maxDistance: 1 + Math.ceil(typed.length / 4) });
  return nearest === undefined ? "" : `. Did you mean ${JSON.stringify(nearest)}?`;
}

/** A mistyped `encrypt` would ship the assets in the open. */
function checkNames(options: object, known: readonly string[], owner: string): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const advice = suggestion(unknown, known) || `. It takes ${known.join(", ")}`;
  throw new TypeError(`${owner} has no option ${JSON.stringify(unknown)}${advice}`);
}

/**
 * Refuses options that cannot work. Config files are often plain JavaScript, so nothing has checked them yet.
 * @param ownNames The options that the front takes besides those of a pack.
 */
export function checkOptions(folder: string, options: PluginOptions, ownNames: readonly string[]): void {
  const { target, volumeBytes, scenes, name, include, exclude, loose, baseUrl, previous } = options;
  checkNames(options, [...PACK_NAMES, ...ownNames], "cartouche");
  checkNames(settingsOf(options.optimize || "exact"), OPTIMIZE_NAMES, "optimize");
  if (typeof folder !== "string" || !folder) {
    throw new TypeError('cartouche needs the path of a folder, as in cartouche("assets")');
  }
  if (target !== undefined && !Object.hasOwn(hosts, target)) {
    throw new RangeError(`target must be one of ${Object.keys(hosts).join(", ")}, but is ${JSON.stringify(target)}`);
  }
  if (volumeBytes !== undefined && !(typeof volumeBytes === "number" && volumeBytes > 0)) {
    throw new RangeError(`volumeBytes must be a number over 0, but is ${JSON.stringify(volumeBytes)}`);
  }
  if (scenes !== undefined && !(typeof scenes === "string" && scenes)) {
    throw new TypeError('scenes must be the path of a file, such as "scenes.json"');
  }
  if (name !== undefined && !/^[\w-]+$/.test(name)) {
    throw new RangeError(`name may have only letters, digits, - and _, but is ${JSON.stringify(name)}`);
  }
  if (previous !== undefined && !(typeof previous === "string" && (!isUrl(previous) || URL.canParse(previous)))) {
    throw new TypeError(`previous must be a path or a URL, but is ${JSON.stringify(previous)}`);
  }
  if (![options.sign, options.encrypt].every((key) => key === undefined || typeof key === "string")) {
    throw new TypeError('sign and encrypt must be the path of a key\'s file, or "env:NAME"');
  }
  for (const flag of ["followLinks", "lateSounds", "early"] as const) {
    if (typeof (options[flag] ?? false) !== "boolean") throw new TypeError(`${flag} must be true or false`);
  }
  const isGlobs = (list: unknown) => Array.isArray(list) && list.every((glob) => glob && typeof glob === "string");
  if (![include ?? [], exclude ?? [], loose ?? []].every(isGlobs)) {
    throw new TypeError('include, exclude and loose must be lists of globs, such as ["*.psd"]');
  }
  const { serviceWorker = false } = options;
  if (typeof serviceWorker !== "boolean" && !/^[\w.-]+\.js$/.test(serviceWorker)) {
    throw new TypeError(
      `serviceWorker must be true or a name such as "sw.js", but is ${JSON.stringify(serviceWorker)}`,
    );
  }
  if (serviceWorker && options.encrypt) {
    throw new TypeError(
      "serviceWorker cannot go with encrypt, since the secret would ship in its script. Use connectPage for the " +
        "game's URLs and a plugin such as vite-plugin-pwa to start offline, or write the worker yourself",
    );
  }
  if (baseUrl !== undefined && (typeof baseUrl !== "string" || /[:?#]|^\/\/|(^|[/\\])\.\.([/\\]|$)/.test(baseUrl))) {
    throw new TypeError(`baseUrl must be a folder of the site, such as "assets/", but is ${JSON.stringify(baseUrl)}`);
  }
}

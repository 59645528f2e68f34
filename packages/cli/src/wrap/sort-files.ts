import { posix } from "node:path";
import type { Archive, Entry } from "@cartouche/archive";
import { folderFilter, globMatcher } from "@cartouche/archive/node/internal";
import type { PackOptions } from "@cartouche/build";
import type { ListedScene } from "@cartouche/build/internal";
import { totalSize } from "../metered.ts";
import type { Game } from "./game.ts";
import { findFile, urlOf, urlsIn } from "./named-files.ts";

/** What a host, a browser or a crawler looks for unasked, such as `_headers`, `CNAME` and `.well-known/`. */
const BY_CONVENTION = /(^|\/)(\.|[^./]+$)|^(favicon\.|apple-touch-icon|(robots|ads|app-ads)\.txt|sitemap\.xml)/;
/** An engine's own archive: Godot's, Unity's, Emscripten's, Defold's, LÖVE's or Flash's. */
const ENGINE_ARCHIVE = /\.(pck|data|unityweb|arcd\d*|love|swf)(\.(gz|br))?$/i;
const WASM = /\.wasm(\.(gz|br))?$/i;
const PICTURE_OR_DATA = /\.(png|jpe?g|webp|avif|gif|json|xml|txt|atlas|fnt|tm[xj]|ts[xj]|ldtk|glb|gltf|bin)$/i;
const SOUND_OR_VIDEO = /\.(mp3|og[gav]|opus|m4[av]|aac|wav|flac|web[am]|mp4|mov)$/i;
/** Such a file takes a request of its own either way, and may be music that plays as it arrives. */
const LARGE_BYTES = 256 * 1024;

/** How sure it is that only a page's scripts ask for a file, so that it could lie in the pack alone. Surest first. */
export const EVIDENCE = ["read", "beside-read", "usual-kind", "none"] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** Where a game's files go, before any host's limits. */
export interface SortedFiles {
  readonly packed: ReadonlySet<string>;
  /** Those whose loose copies could go, safest first. The others have to stay. */
  readonly removable: readonly (Entry & { readonly evidence: Evidence })[];
}

/** What is known of the game's requests. */
export interface Usage {
  readonly scenes: readonly ListedScene[];
  /** The files that were seen to be fetched in a way that a pack cannot answer, as by a worker or a stylesheet. */
  readonly fetchedLoose?: ReadonlySet<string>;
  /** Those that the game's own service worker was seen to store. */
  readonly precached?: ReadonlySet<string>;
}

/** Decides what goes into the pack, and what has to stay beside it. */
export async function sortFiles(
  game: Game,
  { scenes, fetchedLoose = new Set(), precached = new Set() }: Usage,
  options: PackOptions,
): Promise<SortedFiles> {
  const [isIncluded, isLoose] = [folderFilter({ include: options.include }), globMatcher(options.loose ?? [])];
  const entries = [...game.files.list()].filter(
    // A file in both places that the game asks for in both ways would be downloaded twice.
    ({ path }) => !isCode(path) && !fetchedLoose.has(path) && isIncluded(path) && !isLoose(path),
  );
  const named = await namedFiles(game);
  const streamed = new Set(scenes.flatMap(({ streamed = [] }) => streamed));
  const isRead = (path: string): boolean => read.has(path) && !streamed.has(path) && !isEngineFile(path);
  const read = new Set(scenes.flatMap(({ files, late = [] }) => [...files, ...late]));
  // `record` also lists as streamed what it saw go round the pack.
  const mustStay = (path: string): boolean =>
    named.has(path) ||
    precached.has(path) ||
    BY_CONVENTION.test(path) ||
    (streamed.has(path) && !SOUND_OR_VIDEO.test(path));

  const gainsUnread = ({ path, size }: Entry): boolean =>
    !mustStay(path) &&
    !streamed.has(path) &&
    !isEngineFile(path) &&
    // A ZIP respells such a name, and the pack knows it in both spellings.
    (size <= LARGE_BYTES || game.spellings.has(path) || (options.optimize !== undefined && !SOUND_OR_VIDEO.test(path)));
  const packed = entries.filter((entry) => isRead(entry.path) || gainsUnread(entry));

  const readKinds = new Set([...read].filter(isRead).map(kindOf));
  const looseKinds = new Set([...fetchedLoose, ...named, ...streamed].map(kindOf));
  function evidenceOf({ path, size }: Entry): Evidence {
    if (isRead(path)) return "read";
    if (looseKinds.has(kindOf(path))) return "none";
    if (readKinds.has(kindOf(path))) return "beside-read";
    return PICTURE_OR_DATA.test(path) || (SOUND_OR_VIDEO.test(path) && size <= LARGE_BYTES) ? "usual-kind" : "none";
  }
  const removable = entries
    .filter(({ path }) => !mustStay(path))
    .map((entry) => ({ ...entry, evidence: evidenceOf(entry) }))
    .sort((a, b) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence) || a.size - b.size);
  return { packed: new Set(packed.map(({ path }) => path)), removable };
}

/** The archive of an engine that keeps the whole game in one, if this game is mostly that and the engine. */
export function findEngineArchive(files: Archive): Entry | undefined {
  const entries = [...files.list()].filter(({ path }) => !isCode(path));
  const archives = entries
    .filter(({ path }) => ENGINE_ARCHIVE.test(path) && !/\.(wasm|asm|framework)\./.test(path))
    .sort((a, b) => b.size - a.size);
  const engineBytes = totalSize(entries.filter(({ path }) => isEngineFile(path)));
  // Many small files with such a name are a game's own levels.
  const isBig = engineBytes > 4 * LARGE_BYTES && engineBytes > totalSize(entries) / 2;
  return isBig && archives.length <= 20 ? archives[0] : undefined;
}

/** Whether it is of a kind that the browser loads by itself, where no script can answer. */
export function isCode(path: string): boolean {
  return /\.(html?|[cm]?js|css|js\.map|css\.map|webmanifest|appcache)(\.(gz|br))?$/i.test(path);
}

/** Whether it is music or a video, rather than a sound effect. */
export function isLongMedia({ path, size }: Entry): boolean {
  return SOUND_OR_VIDEO.test(path) && size > LARGE_BYTES;
}

function isEngineFile(path: string): boolean {
  return WASM.test(path) || /\.(pck|unityweb)$|\.data\.(gz|br)$/i.test(path);
}

/** A game most likely loads the files of one folder and one extension in one way. */
function kindOf(path: string): string {
  return `${posix.dirname(path)}/${posix.extname(path)}`;
}

/** The files that HTML, CSS and SVG name, in their own files or inside a script, and those of a web manifest. */
async function namedFiles({ files, pages, index }: Game): Promise<Set<string>> {
  const named = new Set(pages.flatMap((page) => page.namedFiles));
  for (const { path } of files.list()) {
    const takesStrings =
      /\.(css|webmanifest|appcache)$/i.test(path) || (named.has(path) && /manifest.*\.json$/i.test(path));
    if (!takesStrings && !/\.([cm]?js|svg)$/i.test(path)) continue;
    const bases = [urlOf(path), urlOf(index.path)];
    for (const url of new Set(urlsIn(new TextDecoder().decode(await files.read(path)), { takesStrings }))) {
      for (const file of bases.flatMap((base) => findFile(files, url, base) ?? [])) named.add(file.path);
    }
  }
  return named;
}

import { decodeJson, type JsonObject, objectsIn, parseJsonObject, stringsIn } from "./loose-json.ts";
import type { Finder, Reference } from "./reference.ts";
import { isExternal, resolveFromBestBase } from "./urls.ts";

/** The loaders that take one `url`. Without it, they add one of these extensions to the key. */
// biome-ignore format: a table
const EXTENSIONS = new Map(Object.entries({
  image: "png", spritesheet: "png", svg: "svg", font: "ttf", binary: "bin", text: "txt", xml: "xml", glsl: "glsl",
  css: "css", html: "html", htmlTexture: "html", obj: "obj", tilemapCSV: "csv", script: "js", sceneFile: "js",
  plugin: "js", scenePlugin: "js", json: "json", animation: "json", pack: "json", tilemapTiledJSON: "json",
  tilemapImpact: "json", multiatlas: "json", atlasPCT: "pct",
}));

/** The loaders that take a picture and a file that describes it: how that file's fields start, and its extension. */
// biome-ignore format: a table
const PAIRS = new Map(Object.entries({
  atlas: ["atlas", "json"], aseprite: ["atlas", "json"], atlasXML: ["atlas", "xml"], unityAtlas: ["atlas", "txt"],
  bitmapFont: ["fontData", "xml"],
} as const));

/** The fields that hold URLs, in Phaser's own loaders and in Spine's. */
const URL_FIELDS = ["url", "atlasURL", "jsonURL", "audioURL", "matURL", "normalMap"];

/** One file that an entry asks for: its URL, or those of its variants. */
interface Request extends Pick<Reference, "isPaired"> {
  readonly urls: readonly string[];
  /** The section, with what the entry overrides. */
  readonly base?: JsonObject;
}

/** The files that Phaser's `load.pack` takes, and Phaser Editor writes. */
export const findInPhaserPack: Finder = async ({ path, bytes, files }) => {
  const pack = decodeJson(bytes);
  const sections: [string, unknown][] = Array.isArray(pack.files) ? [["", pack]] : Object.entries(pack);
  const entries = sections.flatMap(([group, value]) => {
    const section: JsonObject = Object(value);
    return objectsIn(section.files).map((file) => ({
      group,
      section,
      file: { type: section.defaultType, ...file } as JsonObject,
    }));
  });
  const requests = entries.map(({ file }) => requestsOf(file));

  const resolve = (): Reference[][] => {
    const found = entries.flatMap(({ group, section, file }, entry) =>
      requests[entry]!.flatMap(({ urls, base = section, isPaired }, i) => {
        const asset = `${text(section.prefix)}${text(file.key)} (${text(file.type)} ${i + 1})`;
        const rest = { role: file.type === "video" ? "streamed" : "needed", group, asset, isPaired } as const;
        return urls.flatMap((url) => locate(url, base)).map((url) => ({ entry, url, rest }));
      }),
    );
    const urls = found.map(({ url }) => url);
    const paths = resolveFromBestBase(path, urls, files);
    const references = entries.map((): Reference[] => []);
    for (const [i, { entry, rest }] of found.entries()) references[entry]!.push({ path: paths[i]!, ...rest });
    return references;
  };

  // Two loaders take further URLs from their JSON, and resolve them as if the pack file had named them.
  for (const [i, [first]] of resolve().entries()) {
    const { file, section } = entries[i]!;
    const namesMore = file.type === "multiatlas" || (file.type === "audioSprite" && !file.audioURL);
    if (!namesMore || !first || !files.has(first.path)) continue;
    const json = parseJsonObject(new TextDecoder().decode(await files.read(first.path)));
    const sheets = objectsIn(json?.textures).flatMap(({ image, normalMap }) => stringsIn([image, normalMap]));
    const more = sheets.map((url) => ({ urls: [url], base: { ...section, ...file } }));
    requests[i] = [...requests[i]!, ...more, { urls: stringsIn(json?.resources) }];
  }
  return { references: resolve().flat() };
};

function requestsOf(file: JsonObject): Request[] {
  const type = text(file.type);
  const orDefault = (url: unknown, extension: unknown): string[] =>
    url === undefined ? [`${text(file.key)}.${text(extension)}`] : stringsIn(url, "url");
  const singly = (urls: string[]): Request[] => urls.map((url) => ({ urls: [url] }));

  const pair = PAIRS.get(type);
  if (pair) {
    const [data, extension] = pair;
    return [
      ...singly([...orDefault(file.textureURL, file.textureExtension ?? "png"), ...stringsIn(file.normalMap)]),
      { urls: orDefault(file[`${data}URL`], file[`${data}Extension`] ?? extension), isPaired: true },
    ];
  }
  if (type === "multiatlas") return [{ urls: orDefault(file.url ?? file.atlasURL, "json"), isPaired: true }];
  if (type === "audio" || type === "video") return [{ urls: stringsIn(file.url, "url") }];
  if (type === "audioSprite") {
    return [{ urls: orDefault(file.jsonURL, "json") }, { urls: stringsIn(file.audioURL, "url") }];
  }
  // A compressed texture has a URL, or a pair of them, for each format.
  if (type === "texture") {
    const formats = Object.values(Object(file.url));
    return ["textureURL", "atlasURL"].map((field, i) => ({
      urls: stringsIn(i === 0 ? formats : objectsIn(formats), field),
      isPaired: i === 1,
    }));
  }
  const extension = EXTENSIONS.get(type);
  const url = extension ? orDefault(file.url, file.extension ?? extension) : file.url;
  return singly(URL_FIELDS.flatMap((field) => stringsIn(field === "url" ? url : file[field])));
}

/** A URL as Phaser completes it, unless that leads to another host. */
function locate(url: string, { baseURL, path }: JsonObject): string[] {
  const start = stringsIn([baseURL, path]).map((part) => part.replace(/\/?$/, "/"));
  const whole = start.join("") + url;
  return isExternal(url) || isExternal(whole) ? [] : [whole];
}

function text(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}` : "";
}

import type { Archive } from "@cartouche/archive";
import { imageUrl, revokeImageUrl } from "../adapter/image-url.ts";
import { decodeText } from "../decode-text.ts";
import { urlDecoder } from "../decoders/url-decoder.ts";
import { resolveBeside } from "../file-names.ts";
import { AssetLoader } from "../loader/asset-loader.ts";
import type { Decoder } from "../loader/decoder.ts";

/** A loader whose assets are URLs for three to load. */
export function urlLoader(archive: Archive): AssetLoader {
  const withStandIns: Partial<Archive> = {
    stat: (path) => archive.stat(path),
    list: (folder) => archive.list(folder),
    read: (path, options) => archive.standIn?.(path) ?? archive.read(path, options),
    watch: archive.watch?.bind(archive),
  };
  return new AssetLoader(withStandIns as Archive, [gltfUrlDecoder, imageUrlDecoder, urlDecoder]);
}

interface Gltf {
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
}

/** A glTF model as a URL, with those of its buffers and images that the archive has. */
const gltfUrlDecoder: Decoder<string> = {
  ...urlDecoder,
  extensions: ["gltf", "glb", "vrm"],
  async decode(bytes, context) {
    const { buffers = [], images = [] }: Gltf = JSON.parse(decodeText(jsonOf(bytes)));
    const paths = [...buffers, ...images].flatMap(({ uri }) => {
      if (!uri || /^([a-z]+:|\/)/i.test(uri)) return [];
      const spellings = [unescapeUri(uri), uri].map((name) => resolveBeside(context.path, name));
      return spellings.find(context.exists) ?? [];
    });
    await Promise.all(paths.map((path) => context.load(path)));
    return urlDecoder.decode(bytes, context);
  },
};

/** The binary form starts with "glTF", and has the length of its JSON at byte 12. */
function jsonOf(model: Uint8Array): Uint8Array {
  const header = new DataView(model.buffer, model.byteOffset);
  return model[0] === 0x67 ? model.subarray(20, 20 + header.getUint32(12, true)) : model;
}

/** The specification has URIs escaped, but not every exporter escapes them. */
function unescapeUri(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** By URL. */
const warmed = new Map<string, HTMLImageElement>();

/**
 * An image as a URL that an element has already loaded. That happens while other files are on their way, and
 * `TextureLoader`'s own element then finds it in the browser's memory cache.
 */
const imageUrlDecoder: Decoder<string> = {
  extensions: ["png", "jpg", "jpeg", "webp", "avif"],
  async decode(bytes, { path }) {
    const url = imageUrl(path, bytes);
    // A worker has no elements. The cache is keyed by `crossOrigin` too, and this is three's default.
    if (globalThis.Image) warmed.set(url, Object.assign(new Image(), { crossOrigin: "anonymous", src: url }));
    return url;
  },
  dispose(url) {
    warmed.delete(url);
    revokeImageUrl(url);
  },
};

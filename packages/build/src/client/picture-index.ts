/** What a file becomes, for a page to draw it. */
export type Decoded = HTMLImageElement | ImageBitmap;

/** A picture as it was when it was drawn. An element may since have another, and a bitmap may be closed. */
export interface Drawn {
  readonly source: Decoded;
  readonly url: string | undefined;
  /** Such as `64x32`. */
  readonly size: string;
}

interface Fingerprint {
  readonly size: string;
  readonly hash: number | undefined;
}

export function describeDrawn(source: Decoded): Drawn {
  return source instanceof ImageBitmap
    ? { source, url: undefined, size: `${source.width}x${source.height}` }
    : { source, url: source.currentSrc, size: `${source.naturalWidth}x${source.naturalHeight}` };
}

/**
 * Tells which files a drawn picture could have come from. It goes by the pixels, since a file reaches an element or a
 * bitmap in many ways, some through a worker.
 */
export class PictureIndex {
  readonly #read: (path: string) => Promise<Blob>;
  /** Nothing is decoded until the game first reads a picture back. */
  readonly #files = new Map<string, Promise<Fingerprint | undefined> | undefined>();

  constructor(read: (path: string) => Promise<Blob>) {
    this.#read = read;
  }

  add(path: string): void {
    if (!this.#files.has(path)) this.#files.set(path, undefined);
  }

  /** The files with the same pixels. If it was flipped, say, and there are none, all those of the same size. */
  async pathsOf({ source, url, size }: Drawn): Promise<string[]> {
    const now = describeDrawn(source);
    const hash = now.url === url && now.size === size ? hashOf(source, size) : undefined;
    const [alike, same]: [string[], string[]] = [[], []];
    for (const path of [...this.#files.keys()]) {
      if (!this.#files.get(path)) this.#files.set(path, this.#decode(path));
      const file = await this.#files.get(path);
      if (file?.size === size) (file.hash === hash ? same : alike).push(path);
    }
    // Engines test the browser with small pictures of their own, in `data:` URLs.
    return same.length > 0 || url?.startsWith("data:") ? same : alike;
  }

  async #decode(path: string): Promise<Fingerprint | undefined> {
    const bitmap = await this.#read(path)
      .then((file) => createImageBitmap(file))
      .catch(() => undefined);
    if (!bitmap) return undefined;
    const { size } = describeDrawn(bitmap);
    const hash = hashOf(bitmap, size);
    bitmap.close();
    return { size, hash };
  }
}

/** The canvases on which pictures are hashed. Reading those back is not the game's doing. */
export const ownCanvases = new WeakSet<object>();

/** A hash of the pixels, or nothing for a picture that cannot be read. */
function hashOf(source: Decoded, size: string): number | undefined {
  try {
    const [width, height] = size.split("x").map(Number) as [number, number];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    ownCanvases.add(canvas);
    const context = canvas.getContext("2d", { willReadFrequently: true })!;
    context.drawImage(source, 0, 0);
    let hash = 0x811c9dc5;
    for (const pixel of new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)) {
      // Decoders round the colour of a translucent pixel in different ways.
      hash = Math.imul(hash ^ (pixel >>> 24 === 255 ? pixel : pixel >>> 24), 0x1000193) ^ (hash >>> 15);
    }
    return hash;
  } catch {
    return undefined;
  }
}

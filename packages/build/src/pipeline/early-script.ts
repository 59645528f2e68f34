/** What the page must know of a pack to ask for its beginning. */
export interface EarlyRequest {
  /** Absolute, or relative to the script's own URL. It must come to exactly the URL that `openCart` is given. */
  readonly url: string;
  /** The pack's id. */
  readonly id: string;
  /** The header, the index and the sections. */
  readonly frontBytes: number;
  /** The blocks that all start scenes share. */
  readonly startBytes: number;
  /** Of volume 1, if the pack is in volumes. */
  readonly startVolumeUrl?: string;
  /**
   * As `indexedDbCache` is given it, if the game has a cache. Or else what follows the folder of this script in it, or
   * the attribute of the script's element that may hold it.
   */
  readonly cacheName?: string | { readonly game: string } | { readonly attribute: string };
}

/** A file's URL, and how many of its first bytes to ask for. */
type Range = [url: string, bytes: number];

// These lengths, and the cache's names below, are those of SPEC.md in @cartouche/archive.
const HEADER_BYTES = 52;
const VOLUME_HEADER_BYTES = 32;

/**
 * The text of a classic script that asks for a pack's index and start while the game's own scripts download. It leaves
 * the replies in `globalThis.cartoucheEarly`, where `openCart` looks for them. Whatever goes wrong, it stays silent, and
 * `openCart` asks as usual. The text is ASCII, and safe inside a `<script>` element.
 */
export function earlyScript({ url, id, frontBytes, startBytes, startVolumeUrl, cacheName }: EarlyRequest): string {
  const firstVisit: Range[] = [[url, frontBytes + (startVolumeUrl === undefined ? startBytes : 0)]];
  if (startVolumeUrl !== undefined && startBytes > 0)
    firstVisit.push([startVolumeUrl, VOLUME_HEADER_BYTES + startBytes]);

  const start = `
    const start = () => { for (const range of ${literal(firstVisit)}) ask(...range, true); };`;
  // An upgrade means that there is no cache yet, and making one is not this script's business.
  const unlessCached = `
    try {
      const name = ${cacheNameCode(cacheName)};
      if (name === null) return start();
      const opening = indexedDB.open("cartouche:" + name);
      opening.onupgradeneeded = () => opening.transaction.abort();
      opening.onerror = (event) => { event.preventDefault(); start(); };
      opening.onsuccess = () => {
        const database = opening.result;
        try {
          database.transaction("versions").objectStore("versions").getAllKeys().onsuccess = ({ target: { result } }) => {
            if (result.length === 0) start();
            else ask(${literal(url)}, result.some((key) => key.startsWith(id)) ? ${HEADER_BYTES} : ${frontBytes});
          };
        } catch { start(); }
        database.close();
      };
    } catch { start(); }`;

  const body = `const id = ${literal(id)};${ASK}${start}${unlessCached}`;
  return `(() => {${body}})();`.replace(/\n\s*/g, "");
}

/**
 * - A URL that is in the table already is one that `openCart` has begun on. A disk gains nothing by being asked early.
 * - A reply without the id is an error page, or another release.
 * - An unread body would stall once the browser's buffer is full, so the start is taken in at once. Not so for a
 *   returning player, to whom a host that ignores Range would then send everything.
 * - A 206 is cut off after its range, since Capacitor's runs on to the end of the file.
 */
const ASK = `
  const replies = (globalThis.cartoucheEarly ??= {});
  const base = document.currentScript?.src || document.baseURI;
  const receive = async (url, bytes, isEager) => {
    const response = await fetch(url, { headers: { Range: "bytes=0-" + (bytes - 1) }, cache: "no-store" });
    const reader = response.clone().body.getReader();
    const { value } = await reader.read();
    reader.cancel().catch(() => {});
    const head = Array.from(value.subarray(0, ${HEADER_BYTES}), (byte) => byte.toString(16).padStart(2, "0"));
    if (head.length === ${HEADER_BYTES} && !head.join("").includes(id)) return response.body.cancel();
    if (!isEager) return response;
    const transform = (chunk, stream) => {
      stream.enqueue(chunk);
      if ((bytes -= chunk.length) < 0 && response.status === 206) stream.terminate();
    };
    const buffer = new TransformStream({ transform }, {}, { highWaterMark: Infinity });
    return new Response(response.body.pipeThrough(buffer), response);
  };
  const ask = (path, bytes, isEager) => {
    const url = new URL(path, base).href;
    if (url.startsWith("http") && !(url in replies)) replies[url] = receive(url, bytes, isEager).catch(() => {});
  };`;

/** An expression for the cache's name, which is `null` if there is no cache. */
function cacheNameCode(name: EarlyRequest["cacheName"]): string {
  if (typeof name !== "object") return literal(name ?? null);
  if ("attribute" in name) return `document.currentScript.getAttribute(${literal(name.attribute)})`;
  // The virtual module names its cache after the pack's URL: as the build wrote it, or resolved if that is relative.
  const url = 'document.currentScript.getAttribute("src").replace(/^\\..*/, () => base)';
  return `${url}.replace(/[^/]*$/, () => ${literal(name.game)})`;
}

/** JSON that neither a page's charset nor its HTML parser can misread. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]|</g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

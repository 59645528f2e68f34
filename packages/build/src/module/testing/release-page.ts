// The script of a small game, as `wrap` or a plugin would leave it. Each release puts its settings before it.
import { openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import { connectRelease } from "@cartouche/assets/internal";

declare const settings: { number: number; pack: { url: string; cacheName: string; baseUrl: string } };

/** The first line of a file, or why there is none. */
const read = (url: string): Promise<string> =>
  fetch(url)
    .then(async (response) => (response.ok ? (await response.text()).split("\n")[0]! : `! ${response.statusText}`))
    .catch(() => "! network");

const release = connectRelease(new URL("sw.js", location.href), settings.pack);

Object.assign(globalThis, {
  number: settings.number,
  release,
  read,
  /** As Pixi loads pictures. */
  readInWorker: (url: string) =>
    new Promise((resolve) => {
      const code = `(${read})(${JSON.stringify(new URL(url, location.href))}).then(postMessage)`;
      new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
    }),
  /** Gives what is missing afterwards. */
  async prefetch() {
    const { url, cacheName } = settings.pack;
    const cart = await openCart(url, { cache: indexedDbCache(cacheName), isNamedByContent: true });
    try {
      await cart.prefetch();
      return cart.missingBytes();
    } finally {
      await cart.close();
    }
  },
});

// The classic script that `wrap` puts in front of a game's own. The build bundles it as dist/wrapped-script.js,
// with late sounds as dist/late-sounds-script.js, and each for a signed pack with `signed-` in front.
import { openCart } from "@cartouche/archive";
import { indexedDbCache } from "@cartouche/archive/cache";
import { keyring } from "@cartouche/archive/keys";
import { withLateSounds } from "@cartouche/assets/late-sounds";
import { connectPage } from "@cartouche/assets/page";
import { lookup } from "./packed-types.ts";
import type { WrappedSettings } from "./wrap-settings.ts";

declare const SETTINGS: WrappedSettings;
declare const LATE_SOUNDS: boolean;
declare const SIGNED: boolean;

const { src } = document.currentScript as HTMLScriptElement;
const packUrl = new URL(SETTINGS.pack, src).href;
const hostFetch = fetch;

const pack = openCart(packUrl, {
  isNamedByContent: true,
  keyring: SIGNED ? keyring({ signedBy: [SETTINGS.publicKey!] }) : undefined,
  cache: indexedDbCache(new URL("game.cart", src).href),
  // The start is asked for at a low priority, so as to come behind the game's scripts. Nothing may overtake it.
  fetch: (url, init) =>
    hostFetch(url, { ...init, priority: performance.getEntriesByName(packUrl)[0] ? "auto" : "low" }),
});

const options = {
  baseUrl: new URL("./", src),
  mayHold: (path: string) => lookup(path) !== undefined,
  fallsBack: true,
  // The game goes on from the files beside the pack, so this must not reach its handler of errors.
  onError: ({ message }: Error) => console.warn("[cartouche] %s", message),
};
const fetchLoose = (path: string) => hostFetch(new URL(path.split("/").map(encodeURIComponent).join("/"), src));
connectPage(LATE_SOUNDS ? pack.then((cart) => withLateSounds(cart, { ...options, fetchLoose })) : pack, options);

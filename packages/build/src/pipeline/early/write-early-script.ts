import { basename } from "node:path";
import { describeCart, type Entry, openCart } from "@cartouche/archive";
import { fileSource } from "@cartouche/archive/node";
import { writeIfChanged } from "../asset-types.ts";
import { loadKeyring } from "../keys/load-keys.ts";
import type { PackOptions } from "../options.ts";
import { earlyScript } from "./early-script.ts";

/** Where a pack has the script that a page without a bundler names. */
export function earlyScriptPath(packPath: string): string {
  return `${packPath}.js`;
}

/**
 * Writes that script. The page gives it the name of the game's cache in `data-cache`.
 * @param written The pack's files, the first volume first.
 */
export async function writeEarlyScript([first, second]: readonly Entry[], { encrypt }: PackOptions): Promise<void> {
  const keyring = await loadKeyring({ secrets: encrypt ? [encrypt] : [] });
  const cart = await openCart(fileSource(first!.path), { keyring });
  const { id, frontBytes, startBytes, volumeBytes } = describeCart(cart);
  await cart.close();
  const text = earlyScript({
    url: urlOf(first!),
    id,
    frontBytes,
    startBytes,
    startVolumeUrl: volumeBytes.length > 1 ? urlOf(second!) : undefined,
    cacheName: { attribute: "data-cache" },
  });
  await writeIfChanged(earlyScriptPath(first!.path), `${text}\n`);
}

/** It has to come to the URL that the game opens, so it escapes only what the game has to. */
function urlOf({ path }: Entry): string {
  return `./${basename(path).replace(/[%#?]/g, encodeURIComponent)}`;
}

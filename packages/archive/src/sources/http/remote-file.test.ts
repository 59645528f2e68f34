import { createSite } from "@cartouche/testing";
import { expect, test, vi } from "vitest";
import { BlockCache } from "../../cache/block-cache.ts";
import { memoryStorage } from "../../cache/testing/memory-storage.ts";
import { buildCart, describeCart, openCart } from "../../index.ts";
import { generateSecret, generateSigningKeys, keyring, sealWith } from "../../keys/index.ts";

const { signingKey, publicKey } = generateSigningKeys();
const secret = generateSecret();

test.each([
  ["a plain pack", undefined, () => ({})],
  ["a cache", undefined, () => ({ cache: new BlockCache(memoryStorage(), {}) })],
  ["keys", { signingKey, secret }, () => ({ keyring: keyring({ signedBy: [publicKey], secrets: [secret] }) })],
])("with %s, a wrong bit anywhere in the early reply costs only a request", async (_, keys, optionsOf) => {
  const scenes = [{ name: "title", start: true, files: ["a.txt"] }];
  const pack = await buildCart([["a.txt", "Hello"]], { scenes, seal: keys && sealWith(keys) });
  const url = (await createSite({ "game.cart": pack })).url("game.cart");
  const headers = { "Content-Range": `bytes 0-${pack.length - 1}/${pack.length}` };

  for (let at = 0; at < pack.length; at += 3) {
    const reply = new Response(pack.with(at, pack[at]! ^ 2), { status: 206, headers });
    vi.stubGlobal("cartoucheEarly", { [url]: Promise.resolve(reply) });
    await using cart = await openCart(url, optionsOf());
    expect(reply.bodyUsed).toBe(true);
    expect(describeCart(cart).scenes, `byte ${at}`).toMatchObject(scenes);
    expect(new TextDecoder().decode(await cart.read("a.txt")), `byte ${at}`).toBe("Hello");
  }
});

import { keyring } from "@cartouche/archive/keys";
import type { VirtualModule } from "./assets.ts";
import { createModule as createBuiltModule } from "./built-module.ts";

/**
 * The module of a build with `sign`. It opens only what that key has signed, unless the game names signers of its own.
 * It is a file apart, so that other games have no code for keys.
 */
export function createModule(publicKey: string, ...args: Parameters<typeof createBuiltModule>): VirtualModule {
  const module = createBuiltModule(...args);
  return {
    ...module,
    openAssets: (options) =>
      module.openAssets({ ...options, keyring: (options?.keyring ?? keyring({})).withDefaultSigner(publicKey) }),
  };
}

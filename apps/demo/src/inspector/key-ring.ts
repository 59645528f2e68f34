import type { Keyring } from "@cartouche/archive";
import { keyring } from "@cartouche/archive/keys";
import { formatError } from "../shell/failures.ts";

/** Throws for a text that is no such key, without repeating it. */
export function keyringOf(secret: string | undefined, publicKey: string | undefined): Keyring {
  try {
    return keyring({ secrets: secret ? [secret] : [], signedBy: publicKey ? [publicKey] : undefined });
  } catch (cause) {
    throw new TypeError(formatError(cause).replace(/^\w+\[0]/, "The key"), { cause });
  }
}

/**
 * Signs and encrypts `.cart` packs, and opens them.
 *
 * @module
 */
export { generateSecret, generateSigningKeys, type SigningKeys } from "./key-text.ts";
export { type KeyringOptions, keyring } from "./keyring.ts";
export { type SealOptions, sealWith } from "./seal-with.ts";

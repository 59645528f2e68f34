/** Dotted names, and private keys: Cartouche's own, and those of TLS and of apps. `game.key.bak` counts. */
const SECRET = /(^|[\\/])\.|\.(key|pem|p12|pfx|jks|keystore)($|[~.\\/])/i;

/** Whether a server must keep a file to itself, by the file's path in a folder that it serves. */
export function isSecret(path: string): boolean {
  return SECRET.test(path);
}

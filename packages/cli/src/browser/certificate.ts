import { createHash, X509Certificate } from "node:crypto";
import { lacking } from "./optional.ts";

/** The name by which the browser knows the host. Many games act as in development on `localhost`. */
export const HOST_NAME = "game.test";

export interface Certificate {
  readonly key: string;
  readonly cert: string;
  /** The SHA-256 of the public key, by which a browser is told to trust it. */
  readonly fingerprint: string;
}

let made: Promise<Certificate> | undefined;

/** This process's own certificate. Browsers speak HTTP/2, as hosts do, only over TLS. */
export function certificate(): Promise<Certificate> {
  made ??= import("selfsigned").then(async ({ generate }) => {
    const subject = [{ name: "commonName", value: HOST_NAME }];
    const { private: key, cert } = await generate(subject, { keyType: "ec", algorithm: "sha256" });
    const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
    return { key, cert, fingerprint: createHash("sha256").update(publicKey).digest("base64") };
  }, lacking("selfsigned"));
  return made;
}

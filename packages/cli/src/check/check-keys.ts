import { type AbortOptions, type Archive, ArchiveError } from "@cartouche/archive";
import { findSecrets } from "@cartouche/build/internal";
import { quote } from "../terminal/format.ts";
import type { Finding } from "./finding.ts";

/** The keys and other secrets that would ship. */
export async function checkKeys(archive: Archive, options: AbortOptions): Promise<Finding[]> {
  const remedy = "Remove it: the game needs only the .pub. If it has ever been uploaded, make a new pair";
  const found = await findSecrets(archive, options).catch((error: unknown) => {
    if (!(error instanceof ArchiveError) || error.code === "network") throw error;
    return error;
  });
  if (found instanceof ArchiveError) {
    const message = `The search for keys stopped early. ${found.message}`;
    return [{ severity: "warning", code: "unchecked", paths: [], message, remedy: "Make the archive again" }];
  }
  return found.map(({ path, kind }) => {
    const finding = { severity: "fault", code: kind, paths: [path] } as const;
    if (kind === "signing-key") return { ...finding, message: `${quote(path)} holds a private signing key`, remedy };
    const message = `${quote(path)} holds a private key, a secret or passwords`;
    return { ...finding, message, remedy: "Remove it. If it has ever been uploaded, replace what it holds" };
  });
}

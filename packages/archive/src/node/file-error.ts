import { ArchiveError, type ArchiveErrorCode } from "../archive-error.ts";

const CAUSES: Record<string, [ArchiveErrorCode, string]> = {
  ENOENT: ["not-found", "there is no such file or folder"],
  ENOTDIR: ["not-found", "a file stands where a folder is expected"],
  EISDIR: ["io", "it is a folder"],
  EACCES: ["io", "permission is denied"],
  ENOSPC: ["full", "the disk is full"],
  EDQUOT: ["full", "the disk quota is used up"],
};

/** Turns an error of the operating system into an `ArchiveError` that says what was being done. Others pass through. */
export function fileError(cause: unknown, action: string): unknown {
  const { code } = Object(cause);
  if (!/^E[A-Z]+$/.test(code)) return cause;
  return new ArchiveError(CAUSES[code]?.[0] ?? "io", `Cannot ${action}: ${systemReason(cause)}`, { cause });
}

/** Why the operating system refused, without the code before its words or the call after them. */
export function systemReason(error: unknown): string {
  const { code, message } = Object(error);
  return CAUSES[code]?.[1] ?? String(message).replace(/^E[A-Z]+: |(, \w+( '.*)?| \(os error .*)$/gs, "");
}

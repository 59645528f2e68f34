import { ArchiveError } from "@cartouche/archive";
import { formatError, isNetworkFault } from "../shell/failures.ts";

/** Why a visitor's file did not open. */
export interface Refusal {
  /** It names the file once. */
  readonly message: string;
  /** What would open the file, where something would. */
  readonly lacks?: "secret" | "code page" | "volumes";
}

/** The library's messages quote bytes and name options, which is of use only to a programmer. */
export function explainRefusal(error: unknown, name: string): Refusal {
  const message = formatError(error).replace(/: it starts with the bytes.*/, "");
  const code = error instanceof ArchiveError ? error.code : undefined;
  if (isNetworkFault(error)) return { message };
  if (code === "no-key") return { message: `${name} is encrypted`, lacks: "secret" };
  if (code === "unsupported" && message.includes("nameEncoding")) {
    return { message: `The names in ${name} are in another code page`, lacks: "code page" };
  }
  if (/is a later volume|is the first of \d+ volumes/.test(message))
    return { message: `${name} is a part of a pack`, lacks: "volumes" };
  return { message: message.includes(name) ? message : `Cannot open ${name}. ${message}` };
}

import { type Archive, ArchiveError, describeCart, isCart } from "@cartouche/archive";
import { explainRefusal } from "../files/explain-refusal.ts";
import { formatError } from "../shell/failures.ts";
import { ALL_VOLUMES, type Choice } from "./open-choice.ts";

/** What stays under the toolbar until something else is opened. */
export interface Notice {
  readonly message?: string;
  /** The control that would help. */
  readonly remedy?: "key" | "code page";
  readonly isKeyRefused?: boolean;
}

/** Why a choice did not open, and what this page offers for it. */
export function explain(error: unknown, { files }: Choice): Notice {
  const code = error instanceof ArchiveError ? error.code : undefined;
  if (code === "wrong-key" || code === "untrusted" || formatError(error).startsWith("The key ")) {
    return { message: formatError(error), remedy: "key", isKeyRefused: true };
  }
  const { message, lacks } = explainRefusal(error, files[0]?.name ?? "");
  if (lacks === "secret") return { message: `${message}. Give its secret`, remedy: "key" };
  if (lacks === "code page") return { message: `${message}. Choose it`, remedy: "code page" };
  return { message: lacks === "volumes" ? `${message}. ${ALL_VOLUMES}` : message };
}

/** What an archive that did open may still want. Names in the wrong code page are often valid, and only look wrong. */
export function remedyFor(archive: Archive): Notice["remedy"] {
  if (isCart(archive)) return describeCart(archive).signed && "key";
  return [...archive.list()].some(({ path }) => /[^ -~]/.test(path)) ? "code page" : undefined;
}

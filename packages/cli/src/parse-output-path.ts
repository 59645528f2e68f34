import { isUrl } from "@cartouche/build/internal";
import { InvalidArgumentError } from "commander";

/** Catches what would otherwise be written to a surprising place: an unset variable, a URL, the next flag. */
export function parseOutputPath(text: string): string {
  if (text === "" || isUrl(text)) throw new InvalidArgumentError("Give a path on this machine.");
  if (text.startsWith("-")) throw new InvalidArgumentError(`Give a path. If that is one, write ./${text}`);
  return text;
}

// Takes the place of `mrmime` in wrapped-script.js. Its table of every media type is a tenth of that script's size.
import type { WrappedSettings } from "./wrap-settings.ts";

declare const SETTINGS: WrappedSettings;

/** The media type of a path or an extension that the pack may have. It is undefined for any other. */
export function lookup(path: string): string | undefined {
  const extension = path.split(".").at(-1)!.toLowerCase();
  return Object.hasOwn(SETTINGS.types, extension) ? SETTINGS.types[extension] : undefined;
}

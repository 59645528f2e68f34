export { formatBytes, formatCount, formatTable } from "@cartouche/build/internal";

/** A name as messages give it, so that its ends show. */
export function quote(name: string): string {
  return `"${name}"`;
}

/** The flag behind one of commander's keys, such as `--late-sounds` for `lateSounds`. */
export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

// A stand-in is a sound's header and tags, then a line that says which sound it is. So it is known by its content, in
// any copy that a game makes of it, and even in one that the game has stored since an earlier visit.
import type { Bytes } from "@cartouche/archive";
import type { SoundEntry } from "./sound-table.ts";

const MARK = "\nCartouche late sound";
/** A path has up to 1,024 bytes, and escaping may triple them. */
const MAX_LINE_BYTES = 4096;
const LAST_LINE = new RegExp(`${MARK} (\\w+) (\\S+)$`);

export function encodeStandIn({ path, head }: SoundEntry, packId: string): Bytes {
  return Uint8Array.from(`${atob(head)}${MARK} ${packId} ${encodeURI(path)}`, (byte) => byte.charCodeAt(0));
}

/** Which sound these bytes stand in for, if they are a stand-in. */
export function decodeStandIn(data: ArrayBuffer): { packId: string; path: string } | undefined {
  const [, packId, path] = LAST_LINE.exec(new TextDecoder().decode(data.slice(-MAX_LINE_BYTES))) ?? [];
  return packId && path ? { packId, path: decodeURI(path) } : undefined;
}

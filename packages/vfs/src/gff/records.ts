import { ArchiveError, type Bytes, type Entry, type UnfitPath } from "@cartouche/archive";
import { CLUSTER_BYTES, type Layout, MAX_LENGTH, NAME_BYTES } from "./layout.ts";

/** The name slot of a block that holds no file. */
export const FREE = -1;

/** A row of the block table: a file, a hole, or with no name and no length an unused slot. */
export interface Block {
  readonly nameSlot: number;
  /** In bytes, though the table counts clusters. */
  readonly offset: number;
  readonly length: number;
}

export const UNUSED: Block = { nameSlot: FREE, offset: 0, length: 0 };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function encodeInts(...values: number[]): Bytes {
  const bytes = new Uint8Array(4 * values.length);
  const view = viewOf(bytes);
  for (const [i, value] of values.entries()) view.setInt32(4 * i, value, true);
  return bytes;
}

export function hasMagic(head: Uint8Array): boolean {
  return String.fromCharCode(...head.subarray(0, 3)) === "GFF";
}

/** The header of a new file system, and its one unused slot: GameFramework refuses a table with none. */
export function encodeEmptyTables({ maxFileCount, maxBlockCount }: Layout): Bytes {
  const bytes = encodeInts(0, 0, maxFileCount, maxBlockCount, 1, FREE, 0, 0);
  encoder.encodeInto("GFF", bytes);
  crypto.getRandomValues(bytes.subarray(4, 8));
  return bytes;
}

export function encodeBlock({ nameSlot, offset, length }: Block, view: DataView, at: number): void {
  view.setInt32(at, nameSlot, true);
  view.setInt32(at + 4, offset / CLUSTER_BYTES, true);
  view.setInt32(at + 8, length, true);
}

export function decodeBlock(view: DataView, at: number): Block {
  return {
    nameSlot: view.getInt32(at, true),
    offset: view.getInt32(at + 4, true) * CLUSTER_BYTES,
    length: view.getInt32(at + 8, true),
  };
}

/** Throws unless a name slot can hold this name and give it back unchanged. */
export function checkName(name: string): void {
  if (typeof name !== "string") throw new TypeError(`A name must be a string, but is ${name}`);
  const fault = faultOf({ path: name, size: 0 });
  if (fault) throw new ArchiveError("invalid-path", `GFF cannot hold ${JSON.stringify(name)}: ${fault}`);
}

export function encodeName(name: string, key: Uint8Array, slot: Uint8Array): void {
  const { written } = encoder.encodeInto(name, slot.subarray(1));
  slot[0] = written;
  for (let i = 0; i < written; i++) slot[i + 1]! ^= key[i % 4]!;
}

/** Undefined for a slot that is empty or is not UTF-8. */
export function decodeName(slot: Uint8Array, key: Uint8Array): string | undefined {
  try {
    return decoder.decode(slot.subarray(1, 1 + slot[0]!).map((byte, i) => byte ^ key[i % 4]!)) || undefined;
  } catch {
    return undefined;
  }
}

/** Every file that a GFF file system cannot hold, by its name or its size, with the reason. A commit stops at the first. */
export function checkGffFiles(entries: Iterable<Entry>): UnfitPath[] {
  return [...entries].flatMap((entry) => {
    const reason = faultOf(entry);
    return reason ? { path: entry.path, reason } : [];
  });
}

function faultOf({ path, size }: Entry): string | undefined {
  const { length } = encoder.encode(path);
  if (length === 0) return "it is empty";
  if (length >= NAME_BYTES) return `it has ${length} bytes, and the limit is ${NAME_BYTES - 1}`;
  if (/\p{Surrogate}/u.test(path)) return "it holds half a surrogate pair";
  return size > MAX_LENGTH ? `its content has ${size} bytes, and the limit is ${MAX_LENGTH}` : undefined;
}

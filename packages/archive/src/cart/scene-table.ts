import { ByteReader, decodeUtf8 } from "../codec/byte-reader.ts";
import { crc32 } from "../codec/crc32.ts";
import { inflateNow } from "../codec/inflate.ts";
import type { EntryTable, Slot } from "./entry-table.ts";
import { checkLimit, MAX_SCENE_FILES, MAX_SCENE_NAME_BYTES, MAX_SCENE_SECTION_BYTES, MAX_SCENES } from "./limits.ts";
import { type Root, SCENES_SECTION } from "./root.ts";
import type { StoredScene } from "./scene.ts";

/** A pack's scenes. They are decoded when they are first needed. */
export class SceneTable {
  readonly #decode: () => Map<string, StoredScene>;
  readonly #entries: EntryTable;
  #scenes: Map<string, StoredScene> | undefined;
  /** The scenes that hold each file, by its number. */
  #holders: StoredScene[][] | undefined;
  /** By the JSON of the scenes' names. */
  readonly #intersections = new Map<string, readonly Slot[]>();
  readonly #byFile: (readonly Slot[])[] = [];

  /** @param front The start of the pack, up to `root.indexEnd` or further. */
  constructor(front: Uint8Array, root: Root, entries: EntryTable, name: string) {
    this.#decode = () => decodeScenes(front, root, name);
    this.#entries = entries;
  }

  /** By name, in the order in which they were given to the writer. */
  all(): ReadonlyMap<string, StoredScene> {
    this.#scenes ??= this.#decode();
    return this.#scenes;
  }

  /** A scene's files in the order of first use, then its streamed ones. */
  paths(name: string): string[] | undefined {
    const scene = this.all().get(name);
    return scene && [...scene.files, ...scene.streamed].map((number) => this.#entries.at(number).entry.path);
  }

  /**
   * The files that every scene which holds this one also reads, in the order of first use and without streamed ones.
   * Files that the same scenes hold get the very same array.
   */
  intersection({ number }: Slot): readonly Slot[] {
    if (!this.#holders) {
      this.#holders = [];
      for (const scene of this.all().values()) {
        for (const file of [...scene.files, ...scene.streamed]) {
          this.#holders[file] ??= [];
          this.#holders[file].push(scene);
        }
      }
    }
    // A file that every scene holds is read again in each of them.
    if (this.#byFile[number]) return this.#byFile[number];
    const holders = this.#holders[number] ?? [];
    const key = JSON.stringify(holders.map(({ name }) => name));
    const slots =
      this.#intersections.get(key) ??
      [...(holders[0]?.files ?? [])]
        .filter((other) => holders.every(({ files }) => files.has(other)))
        .map((other) => this.#entries.at(other));
    this.#intersections.set(key, slots);
    this.#byFile[number] = slots;
    return slots;
  }
}

function decodeScenes(front: Uint8Array, root: Root, packName: string): Map<string, StoredScene> {
  const scenes = new Map<string, StoredScene>();
  const section = root.sections.get(SCENES_SECTION);
  if (!section) return scenes;

  const what = `The list of scenes in ${packName}`;
  const stored = front.subarray(section.offset, section.offset + section.storedSize);
  const outer: ByteReader = new ByteReader(stored, what);
  outer.check(crc32(stored) === section.crc, "its CRC-32 is wrong");
  const size = outer.uint(4);
  checkLimit(packName, "bytes of scenes", size, MAX_SCENE_SECTION_BYTES);
  const plain = inflateNow(stored.subarray(4), size);
  outer.check(plain, "its size is wrong");

  const reader: ByteReader = new ByteReader(plain, what);
  let listed = 0;
  const fileList = (): Set<number> => {
    const count = reader.varint();
    listed += count;
    checkLimit(packName, "files in scenes", listed, MAX_SCENE_FILES);
    const numbers = new Set<number>();
    for (let i = 0, number = 0; i < count; i++) {
      number += reader.step();
      reader.check(number >= 0 && number < root.fileCount, "a file is not in the index");
      numbers.add(number);
    }
    return numbers;
  };
  const count = reader.varint();
  checkLimit(packName, "scenes", count, MAX_SCENES);
  while (scenes.size < count) {
    const nameBytes = reader.varint();
    checkLimit(packName, "bytes in a scene's name", nameBytes, MAX_SCENE_NAME_BYTES);
    const name = decodeUtf8(reader.bytes(nameBytes));
    reader.check(!scenes.has(name), "a name is repeated");
    const [flags, budget] = [reader.varint(), reader.varint()];
    const maxBytes = budget ? budget - 1 : undefined;
    scenes.set(name, { name, flags, start: flags % 2 > 0, maxBytes, files: fileList(), streamed: fileList() });
  }
  return scenes;
}

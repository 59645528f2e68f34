import type { Tables } from "./cache-storage.ts";
import { type CachedVersion, decodeVersion, encodeVersion, type Release, Releases } from "./cached-version.ts";

/** A block's key is its hash and its length, so that listing the keys tells how full the cache is. */
export const blockKey = (hash: string, length: number): string => `${hash}-${length}`;
export const hashOf = (key: string): string => key.slice(0, key.indexOf("-"));
export const lengthOf = (key: string): number => Number(key.slice(key.indexOf("-") + 1)) || 0;

/** The record among the versions that lists the URLs of pinned ones, a line for each. */
export const PINS_KEY = "pins";

/** The versions in a cache, the last seen first; the keys of all their records, damaged ones too; and the pins. */
export async function listVersions(
  tables: Tables,
  releases: Releases,
): Promise<{ versions: CachedVersion[]; keys: string[]; pins: string[] }> {
  const keys = (await tables.keys("versions")).filter((key) => key !== PINS_KEY);
  const [pins, ...records] = await tables.get("versions", [PINS_KEY, ...keys]);
  const versions = records.flatMap((record) => (record && decodeVersion(record, releases)) ?? []);
  versions.sort((a, b) => b.sequence - a.sequence);
  return { versions, keys, pins: new TextDecoder().decode(pins).match(/.+/g) ?? [] };
}

/** Removes the versions of a release, but not its blocks, and tells whether there were any. */
export async function removeRelease(tables: Tables, { front }: Release): Promise<boolean> {
  const keys = (await tables.keys("versions")).filter((key) => key.startsWith(front.header.id));
  await tables.delete("versions", keys);
  return keys.length > 0;
}

/** What a cache held when it was listed, with the changes that were made through this object. */
export class CacheContents {
  /** The last seen first. */
  versions: readonly CachedVersion[] = [];
  /** Keys, by hash. */
  blocks: Map<string, string> = new Map();
  /** The URLs of the versions that a service worker has a page for. */
  pins: readonly string[] = [];
  #versionKeys: readonly string[] = [];
  #blockKeys: readonly string[] = [];

  static async list(tables: Tables, releases: Releases = new Releases()): Promise<CacheContents> {
    const contents = new CacheContents();
    contents.#setBlocks(await tables.keys("blocks"));
    const { versions, keys, pins } = await listVersions(tables, releases);
    [contents.versions, contents.#versionKeys, contents.pins] = [versions, keys, pins];
    return contents;
  }

  get bytes(): number {
    return sizeOf(this.versions, this.#blockKeys);
  }

  /** What `bytes` would be after `keepOnly`. */
  bytesOf(versions: readonly CachedVersion[]): number {
    return sizeOf(versions, this.#blockKeysOf(versions));
  }

  hasAll(hashes: readonly string[]): boolean {
    return hashes.every((hash) => this.blocks.has(hash));
  }

  isComplete({ release }: CachedVersion): boolean {
    return this.hasAll(release.hashes);
  }

  /** The versions that were last seen before this one, which must be recorded. */
  before(version: CachedVersion): CachedVersion[] {
    return this.versions.slice(this.versions.findIndex(({ key }) => key === version.key) + 1);
  }

  /** Records a version as the last seen. */
  async add(tables: Tables, seen: CachedVersion): Promise<void> {
    const version = { ...seen, sequence: (this.versions[0]?.sequence ?? 0) + 1 };
    await tables.put("versions", new Map([[version.key, encodeVersion(version)]]));
    this.versions = [version, ...this.versions.filter(({ key }) => key !== version.key)];
  }

  /** Removes all but these versions and their blocks. */
  async keepOnly(tables: Tables, versions: readonly CachedVersion[]): Promise<void> {
    const versionKeys = versions.map(({ key }) => key);
    const blockKeys = new Set(this.#blockKeysOf(versions));
    const oldVersions = this.#versionKeys.filter((key) => !versionKeys.includes(key));
    const oldBlocks = this.#blockKeys.filter((key) => !blockKeys.has(key));
    if (oldVersions.length > 0) await tables.delete("versions", oldVersions);
    if (oldBlocks.length > 0) await tables.delete("blocks", oldBlocks);
    this.versions = this.versions.filter(({ key }) => versionKeys.includes(key));
    this.#versionKeys = versionKeys;
    if (oldBlocks.length > 0) this.#setBlocks([...blockKeys]);
  }

  #blockKeysOf(versions: readonly CachedVersion[]): string[] {
    const hashes = new Set(versions.flatMap(({ release }) => release.hashes));
    return this.#blockKeys.filter((key) => hashes.has(hashOf(key)));
  }

  #setBlocks(keys: readonly string[]): void {
    this.#blockKeys = keys;
    this.blocks = new Map(keys.map((key) => [hashOf(key), key]));
  }
}

function sizeOf(versions: readonly CachedVersion[], blockKeys: readonly string[]): number {
  const frontBytes = versions.reduce((bytes, { release }) => bytes + release.front.root.dataOffset, 0);
  return blockKeys.reduce((bytes, key) => bytes + lengthOf(key), frontBytes);
}

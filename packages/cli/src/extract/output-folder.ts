import {
  closeSync,
  createReadStream,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Content } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import { fileError, systemReason, temporaryPath } from "@cartouche/archive/node/internal";
import { digestOf } from "../diff-archives.ts";
import { quote } from "../terminal/format.ts";

/** What the system has against one name. Anything else, such as a full disk, would fail the next file too. */
const FAULTS_OF_ONE_NAME = ["ENAMETOOLONG", "EILSEQ", "EINVAL", "EACCES", "EPERM", "EBUSY"];

/**
 * Writes files below a folder, and never through a link in it.
 * The calls are synchronous because, for thousands of small files, trips to the thread pool cost more than the work.
 */
export class OutputFolder {
  readonly #root: string;
  readonly #force: boolean;
  readonly #checkedFolders = new Set<string>();
  /** By the name that a disk which ignores case would see. */
  readonly #written = new Map<string, string>();

  /** With `force`, a different file of the same name is replaced. */
  constructor(root: string, { force = false }: { force?: boolean } = {}) {
    this.#root = root;
    this.#force = force;
    try {
      mkdirSync(root, { recursive: true });
    } catch (error) {
      throw fileError(error, `make the folder ${quote(root)}`);
    }
  }

  /** Writes one file whole, or else leaves its place as it was and gives the reason. */
  async write(target: string, content: Content): Promise<string | undefined> {
    const path = join(this.#root, target);
    try {
      const obstacle = this.#makeFolders(target) ?? this.#obstacleAt(target);
      if (obstacle) return obstacle;
      if (this.#force || !existsSync(path)) await replace(path, content);
      else if (!(await holds(path, content))) return `${quote(path)} differs from it. --force replaces that`;
      this.#written.set(fold(target), target);
      return undefined;
    } catch (error) {
      if (FAULTS_OF_ONE_NAME.includes(Object(error).code)) return systemReason(error);
      throw fileError(error, `write ${quote(path)}`);
    }
  }

  /** One level at a time, since a recursive `mkdir` follows links. */
  #makeFolders(target: string): string | undefined {
    for (const { index } of target.matchAll(/\//g)) {
      const folder = target.slice(0, index);
      if (this.#checkedFolders.has(folder)) continue;
      const path = join(this.#root, folder);
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (found?.isSymbolicLink()) return `${quote(path)} is a symbolic link`;
      if (found && !found.isDirectory()) return `${quote(path)} is a file, where a folder is needed`;
      if (!found) mkdirSync(path);
      this.#checkedFolders.add(folder);
    }
    return undefined;
  }

  #obstacleAt(target: string): string | undefined {
    const path = join(this.#root, target);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found) return undefined;
    if (found.isSymbolicLink()) return `${quote(path)} is a symbolic link`;
    if (!found.isFile()) return `${quote(path)} is ${found.isDirectory() ? "a folder" : "not a plain file"}`;
    const twin = this.#written.get(fold(target));
    const isTwin = twin !== undefined && lstatSync(join(this.#root, twin)).ino === found.ino;
    return isTwin ? `this disk takes it for ${quote(twin)}` : undefined;
  }
}

function fold(target: string): string {
  return target.normalize().toLowerCase();
}

async function holds(path: string, content: Content): Promise<boolean> {
  return (await digestOf(chunksOf(content))) === (await digestOf(createReadStream(path)));
}

/** Renaming keeps the old file until the new one is whole, and leaves alone any hard link to it. */
async function replace(path: string, content: Content): Promise<void> {
  const temporary = temporaryPath(path);
  const file = openSync(temporary, "wx");
  try {
    try {
      for await (const chunk of chunksOf(content)) writeFileSync(file, chunk);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

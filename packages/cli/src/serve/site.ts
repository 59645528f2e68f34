import { realpath, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { contains, hasSecretName } from "@cartouche/build/internal";

/** An answer other than a file. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** The decoded path of a request. Browsers resolve `..` before they ask, so it is refused with the other dotted names. */
export function pathOfRequest(url: string): string {
  const path = decode(url.replace(/\?.*/s, ""));
  // On Windows a backslash divides folders, and a colon opens a file under another name.
  if (!path?.startsWith("/") || /[\0\\:]/.test(path)) throw new Refusal(400, "this is not the path of a file");
  checkIsPublic(path);
  return path;
}

/** The real path of a file or folder of the site. The folder is looked up each time, since a bundler may remake it. */
export async function findInSite(site: string, path: string): Promise<{ file: string; isFolder: boolean }> {
  const missing = (): never => {
    throw new Refusal(404, "there is no such file");
  };
  const [root, file] = await Promise.all([realpath(site), realpath(join(site, path))]).catch(missing);
  if (!contains(root, file)) throw new Refusal(403, "it is behind a link that leads out of the site's folder");
  // pnpm, Deno and Bun link each package into a dotted folder of their own.
  checkIsPublic(
    relative(root, file)
      .replaceAll(sep, "/")
      .replace(/(?<=^|\/)node_modules\/\.(pnpm|deno|bun)\//, ""),
  );
  const info = await stat(file).catch(missing);
  if (!info.isFile() && !info.isDirectory()) missing();
  return { file, isFolder: info.isDirectory() };
}

function checkIsPublic(path: string): void {
  if (hasSecretName(path)) throw new Refusal(403, "key files, and names that start with a dot, are not served");
}

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

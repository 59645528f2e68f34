import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { unescape as decodePath } from "node:querystring";
import { type AssetModule, isSameFile, refuse, secretIn } from "@cartouche/build/internal";
import type { Connect, ResolvedConfig, ViteDevServer } from "vite";

/** Development encrypts nothing, so any secret that is well-formed will do. */
const STAND_IN_SECRET = `cartouche-secret-${"0".repeat(64)}`;

/** The file that Vite's dev server has at a decoded path below its base. */
export function servedFile(path: string, { publicDir, root }: ResolvedConfig): string | undefined {
  const [, prefix, rest] = /^(@fs\/|@id\/)?(.*)/s.exec(path)!;
  const places = prefix === "@fs/" ? [] : [publicDir, root].filter(Boolean).map((folder) => join(folder, rest!));
  return [...places, ...(prefix ? [resolve("/", rest!)] : [])].find((file) => existsSync(file));
}

/**
 * Refuses the project's keys, which Vite knows by name at best. A game may import a secret, and so ship it: the one
 * that encrypts its assets is then replaced, and any other is served.
 */
export function guardSecrets({ config, moduleGraph }: ViteDevServer, module: AssetModule): Connect.NextHandleFunction {
  return async ({ originalUrl = "" }, response, next) => {
    const path = originalUrl.replace(/[?#].*/s, "");
    const file = servedFile(decodePath(path.slice(path.startsWith(config.base) ? config.base.length : 1)), config);
    const kind = file && (await secretIn(file));
    if (!kind) return next();
    const modules = moduleGraph.getModulesByFile(file.replaceAll("\\", "/")) ?? [];
    if (kind === "signing-key" || ![...modules].some(({ importers }) => importers.size > 0)) {
      module.project.warn(`Refused to serve ${file}: it holds a key or passwords`);
      return refuse(response, 403, "it holds a key or passwords");
    }
    if (!isSameFile(file, module.options.encrypt)) return next();
    response.writeHead(200, { "Content-Type": "text/javascript" }).end(`export default "${STAND_IN_SECRET}";`);
  };
}

/** The functions behind `server.cors` and `server.allowedHosts`. */
const GUARDS = ["corsMiddleware", "viteHostCheckMiddleware"];

/**
 * Before 7, Vite puts a plugin's middleware ahead of its own guards. This moves it behind them, once they are there.
 * Adding it only then would put it behind the answers for files too.
 */
export function moveBehindGuards({ stack }: Connect.Server, own: readonly Connect.ServerStackItem[]): void {
  const start = stack.indexOf(own[0]!);
  const end = stack.findLastIndex(({ handle }) => typeof handle === "function" && GUARDS.includes(handle.name)) + 1;
  if (end > start) stack.splice(end - own.length, 0, ...stack.splice(start, own.length));
}

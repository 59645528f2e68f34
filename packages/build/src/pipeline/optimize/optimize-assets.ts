import { ArchiveError } from "@cartouche/archive";
import type { OptimizedArchive } from "@cartouche/optimize";
import { pathsIn } from "../asset-folder.ts";
import type { Contents, Step } from "../load-contents.ts";
import type { RunOptions } from "../options.ts";
import { idleGlobs } from "../select-files.ts";
import { formatSummary } from "./format-summary.ts";
import { type OptimizeSettings, settingsOf } from "./optimize-settings.ts";

/** Makes pictures and sounds smaller, and says what that saved. */
export const optimizeStep: Step = async (contents, options) => {
  if (!options.optimize) return contents;
  const settings = settingsOf(options.optimize);
  const archive = await optimizeAssets(contents, settings, options);
  const { exact, untouched } = settings;
  for (const message of idleGlobs({ exact, untouched }, pathsIn(archive))) options.onWarning?.(message);
  for (const line of formatSummary(archive.report)) options.onInfo?.(line);
  if (settings.review) options.onInfo?.(`  To see and hear what changed, open ${settings.review}`);
  return { ...contents, archive };
};

/** Loads the optional package, and runs it. */
export async function optimizeAssets(
  { archive, scenes }: Pick<Contents, "archive" | "scenes">,
  settings: OptimizeSettings,
  { signal, onProgress }: RunOptions,
): Promise<OptimizedArchive> {
  const { optimize } = await import("@cartouche/optimize").catch((cause) => {
    if (!/MODULE_NOT_FOUND/.test(cause.code)) throw cause;
    const message = "Optimising needs the package @cartouche/optimize. Install it: npm install -D @cartouche/optimize";
    throw new ArchiveError("unsupported", message, { cause });
  });
  // These are paths, in which a character may mean something to a glob. A question mark matches it.
  const readBack = scenes.flatMap(({ exact = [] }) => exact.map((path) => `./${path.replace(/[*[\]{}()|!@+]/g, "?")}`));
  const { exact = [] } = settings;
  return optimize(archive, {
    ...settings,
    exact: Array.isArray(exact) ? [...exact, ...readBack] : exact,
    signal,
    onProgress: (done) => onProgress?.("Optimising", done),
  });
}

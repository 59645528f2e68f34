import { type Archive, ArchiveError } from "@cartouche/archive";
import type { OptimizedArchive } from "@cartouche/optimize";
import { pathsIn } from "../asset-folder.ts";
import type { Step } from "../load-contents.ts";
import type { RunOptions } from "../options.ts";
import { idleGlobs } from "../select-files.ts";
import { formatSummary } from "./format-summary.ts";
import { type OptimizeSettings, settingsOf } from "./optimize-settings.ts";

/** Makes pictures and sounds smaller, and says what that saved. */
export const optimizeStep: Step = async (contents, options) => {
  if (!options.optimize) return contents;
  const settings = settingsOf(options.optimize);
  const archive = await optimizeAssets(contents.archive, settings, options);
  const { exact, untouched } = settings;
  for (const message of idleGlobs({ exact, untouched }, pathsIn(archive))) options.onWarning?.(message);
  for (const line of formatSummary(archive.report)) options.onInfo?.(line);
  return { ...contents, archive };
};

/** Loads the optional package, and runs it. */
export async function optimizeAssets(
  archive: Archive,
  settings: OptimizeSettings,
  { signal, onProgress }: RunOptions,
): Promise<OptimizedArchive> {
  const { optimize } = await import("@cartouche/optimize").catch((cause) => {
    if (!/MODULE_NOT_FOUND/.test(cause.code)) throw cause;
    const message = "Optimising needs the package @cartouche/optimize. Install it: npm install -D @cartouche/optimize";
    throw new ArchiveError("unsupported", message, { cause });
  });
  return optimize(archive, { ...settings, signal, onProgress: (done) => onProgress?.("Optimising", done) });
}

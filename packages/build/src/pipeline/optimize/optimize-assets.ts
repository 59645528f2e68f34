import { ArchiveError } from "@cartouche/archive";
import type { OptimizedArchive, OptimizedFile } from "@cartouche/optimize";
import { pathsIn } from "../asset-folder.ts";
import { formatBytes, formatCount } from "../format.ts";
import type { RunOptions } from "../options.ts";
import { idleGlobs } from "../select-files.ts";
import type { Contents, Step } from "../step.ts";
import { type OptimizeSettings, settingsOf } from "./optimize-settings.ts";

const LABELS = { lossy: "lossy", exact: "exact", "no-gain": "no smaller when converted" };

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
  { archive, scenes, beside }: Omit<Contents, "loose">,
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
    beside,
    signal,
    onProgress: (done) => onProgress?.("Optimising", done),
  });
}

/** What was saved, and each file that was left alone, with the reason. */
function formatSummary(report: readonly OptimizedFile[]): string[] {
  const withResult = (wanted: string): OptimizedFile[] => report.filter(({ result }) => result === wanted);
  return [
    `Optimised ${formatCount(report.length, "file")}: ${formatSaving(report)}`,
    ...Object.entries(LABELS).flatMap(([result, label]) => {
      const files = withResult(result);
      return files.length > 0 ? `  ${files.length.toLocaleString("en")} ${label}: ${formatSaving(files)}` : [];
    }),
    ...withResult("left-alone").map(({ path, reason }) => `  Left ${JSON.stringify(path)} alone: ${reason}`),
  ];
}

function formatSaving(files: readonly OptimizedFile[]): string {
  const before = files.reduce((sum, { originalSize }) => sum + originalSize, 0);
  const after = files.reduce((sum, { size }) => sum + size, 0);
  return before === after ? formatBytes(before) : `${formatBytes(before)} to ${formatBytes(after)}`;
}

import { type AbortOptions, type Archive, ArchiveError } from "@cartouche/archive";
import type { OptimizedArchive } from "@cartouche/optimize";
import { ProgressBar } from "../progress-bar.ts";
import type { OptimizeSettings } from "./optimize-settings.ts";

/** Loads the optional package, and runs it with a progress bar if there is a terminal. */
export async function optimizeAssets(
  archive: Archive,
  settings: OptimizeSettings,
  { signal }: AbortOptions = {},
): Promise<OptimizedArchive> {
  const { optimize } = await import("@cartouche/optimize").catch((cause) => {
    if (!/MODULE_NOT_FOUND/.test(cause.code)) throw cause;
    const message = "Optimising needs the package @cartouche/optimize. Install it: npm install -D @cartouche/optimize";
    throw new ArchiveError("unsupported", message, { cause });
  });
  const bar = new ProgressBar(process.stderr);
  try {
    return await optimize(archive, { ...settings, signal, onProgress: (done) => bar.update("Optimising", done) });
  } finally {
    bar.erase();
  }
}

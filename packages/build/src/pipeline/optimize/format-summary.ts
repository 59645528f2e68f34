import type { OptimizedFile } from "@cartouche/optimize";
import { formatBytes, formatCount } from "../format.ts";

const LABELS = { lossy: "lossy", exact: "exact", "no-gain": "no smaller when converted" };

/** What was saved, and each file that was left alone, with the reason. */
export function formatSummary(report: readonly OptimizedFile[]): string[] {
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

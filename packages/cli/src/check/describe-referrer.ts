import type { Referrer } from "@cartouche/build/internal";
import type { Finding, FindingCode } from "./finding.ts";

/** The kinds that are not maps or their parts. */
const FAULT_CODES: Partial<Record<Referrer["kind"], FindingCode>> = {
  atlas: "bad-atlas",
  "bitmap-font": "bad-file",
  gltf: "bad-file",
  "assetpack-manifest": "bad-file",
  "phaser-pack": "bad-file",
};

/** What a file's loader had against it. It is no fault if the file is unused. */
export function* describeReferrer({ kind, problem, warnings = [] }: Referrer, isUnused: boolean): Iterable<Finding> {
  const remedy = kind in FAULT_CODES ? "Export it again" : "Correct it, or save it again";
  if (problem) {
    const { path, message } = problem;
    yield {
      severity: isUnused ? "warning" : "fault",
      code: FAULT_CODES[kind] ?? "bad-map",
      paths: [path],
      message,
      remedy,
    };
  }
  const code = kind === "atlas" ? "atlas-warning" : "map-warning";
  for (const { path, message } of warnings) yield { severity: "warning", code, paths: [path], message, remedy };
}

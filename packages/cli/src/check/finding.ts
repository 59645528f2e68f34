import type { HostName } from "@cartouche/archive/node";

export { nameSome } from "@cartouche/build/internal";

/** Scripts branch on these, through `--json` and `--waive`: docs/hosting.md and docs/cli.md list them. */
export const FINDING_CODES = [
  "file-count",
  "file-size",
  "total-size",
  "path-length",
  "name-characters",
  "first-download",
  "scene-size",
  "ignores-range",
  "no-index",
  "absolute-url",
  "sdk-order",
  "unused-pack",
  "case-clash",
  "bad-pack",
  "bad-map",
  "bad-atlas",
  "bad-file",
  "map-warning",
  "atlas-warning",
  "lfs-pointer",
  "signing-key",
  "secret",
  "outside-sheet",
  "missing-file",
  "wrong-case",
  "unchecked",
] as const;

export type FindingCode = (typeof FINDING_CODES)[number];

/** One thing that `check` has to say. */
export interface Finding {
  /** A fault is certain, and sets the exit status. A warning depends on what the game does. */
  readonly severity: "fault" | "warning";
  readonly code: FindingCode;
  /** The host whose rule it is. Without one it holds everywhere. */
  readonly target?: HostName;
  /** The pack that `paths` are in. */
  readonly pack?: string;
  /** All the files concerned, where the message names only a few. */
  readonly paths: readonly string[];
  /** In files, bytes or characters, as `limit` is. */
  readonly figure?: number;
  /** The most that is allowed. */
  readonly limit?: number;
  readonly message: string;
  readonly remedy: string;
}

/** A file that was not looked into, and might name others. */
export interface PassedOver {
  readonly path: string;
  /** The pack that it is in. */
  readonly pack?: string;
}

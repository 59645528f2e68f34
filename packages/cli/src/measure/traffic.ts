import { lookup } from "mrmime";
import type { Visit, VisitRequest } from "../browser/index.ts";

export const KINDS = ["pages", "scripts", "pictures", "sounds", "videos", "fonts", "packs", "data"] as const;
export type Kind = (typeof KINDS)[number];

const KINDS_OF_TYPES: readonly [RegExp, Kind][] = [
  [/^text\/(html|css)/, "pages"],
  [/javascript|wasm/, "scripts"],
  [/^image\//, "pictures"],
  [/^audio\//, "sounds"],
  [/^video\//, "videos"],
  [/^font\//, "fonts"],
];

export interface Traffic {
  /** Of the replies' bodies, as sent. */
  readonly bytes: number;
  readonly requests: number;
}

/** A visit in which the game started. */
export type Started = Visit & { readonly firstScreenMs: number };

/** A request from before the first screen, with as much of its reply as had come by then. */
export interface Download extends VisitRequest {
  readonly kind: Kind;
  readonly bytes: number;
}

export function downloadsOf({ requests, firstScreenMs }: Started): Download[] {
  const isEarly = ({ ms }: { ms: number }): boolean => ms <= firstScreenMs;
  return requests.filter(isEarly).map((request) => ({
    ...request,
    kind: kindOf(request.path),
    bytes: sumBytes(request.arrivals.filter(isEarly)),
  }));
}

/** All that went over the link until the first screen, and the part of each kind that has one. */
export function trafficOf(visit: Started): Traffic & { readonly kinds: Partial<Record<Kind, Traffic>> } {
  const total = (downloads: Download[]): Traffic => ({ bytes: sumBytes(downloads), requests: downloads.length });
  const downloads = downloadsOf(visit);
  const kinds = KINDS.map((kind) => [kind, total(downloads.filter((each) => each.kind === kind))] as const);
  return { ...total(downloads), kinds: Object.fromEntries(kinds.filter(([, { requests }]) => requests > 0)) };
}

export function sumBytes(parts: readonly { readonly bytes: number }[]): number {
  return parts.reduce((sum, { bytes }) => sum + bytes, 0);
}

export function kindOf(path: string): Kind {
  if (/\.cart$/i.test(path)) return "packs";
  if (/\.ico$/i.test(path)) return "pictures";
  // RPG Maker marks the files that it has scrambled, and Unity those that it has compressed.
  const plain = path
    .replace(/\.rpgmvp$/, ".png")
    .replace(/\.rpgmv[om]$/, ".ogg")
    .replace(/(_|\.gz|\.br)$/, "");
  const type = lookup(plain) ?? "";
  return KINDS_OF_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? "data";
}

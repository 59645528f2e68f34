import { InvalidArgumentError, Option } from "commander";
import type { LinkShape } from "../browser/index.ts";

const LINKS: ReadonlyMap<string, LinkShape> = new Map([
  ["slow-4g", { bitsPerSecond: 1.6e6, roundTripMs: 150 }],
  ["4g", { bitsPerSecond: 9e6, roundTripMs: 150 }],
  ["broadband", { bitsPerSecond: 20e6, roundTripMs: 50 }],
  ["unlimited", { bitsPerSecond: Infinity, roundTripMs: 0 }],
]);
const NAMES = [...LINKS.keys()].join(", ");

export function linkOption(): Option {
  return new Option("--link <link>", `${NAMES}, or Mbit/s,ms such as 9,150`)
    .default(LINKS.get("4g"), "4g")
    .argParser(parseLink);
}

function parseLink(text: string): LinkShape {
  const plain = text.replace(/\s/g, "").toLowerCase();
  const [, rate, delay] = /^(\d*\.?\d+)(?:mbit\/s|mbps)?,(\d*\.?\d+)(?:ms)?$/.exec(plain) ?? [];
  const link = LINKS.get(plain) ?? { bitsPerSecond: Number(rate) * 1e6, roundTripMs: Number(delay) };
  if (link.bitsPerSecond >= 1e5 && link.roundTripMs <= 2000) return link;
  throw new InvalidArgumentError(
    `Give ${NAMES}, or a rate of 0.1 Mbit/s or more and a round trip of up to 2000 ms, such as 9,150.`,
  );
}

export function formatLink({ bitsPerSecond, roundTripMs }: LinkShape): string {
  return bitsPerSecond === Infinity ? "an unlimited link" : `${bitsPerSecond / 1e6} Mbit/s and ${roundTripMs} ms`;
}

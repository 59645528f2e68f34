import { globMatcher } from "@cartouche/archive/node/internal";
import { InvalidArgumentError, Option } from "commander";
import { FINDING_CODES, type Finding, type FindingCode } from "./finding.ts";

/** These are about the first of their paths, and the rest are the files that name or use it. */
const ABOUT_ONE_FILE: readonly FindingCode[] = ["missing-file", "wrong-case", "outside-sheet"];

/** The user's word that some findings do not matter. */
export interface Waiver {
  /** As it was typed. */
  readonly text: string;
  covers(finding: Finding): boolean;
}

export function waiveOption(): Option {
  const description = "set aside findings of this code, or only those for matching paths; may be repeated";
  return new Option("--waive <code[:glob]>", description).argParser((text, earlier: Waiver[] = []) => [
    ...earlier,
    parseWaiver(text),
  ]);
}

function parseWaiver(text: string): Waiver {
  const [code, glob] = text.split(/:(.*)/s);
  if (!FINDING_CODES.some((known) => known === code)) {
    throw new InvalidArgumentError(`It must start with one of ${FINDING_CODES.join(", ")}.`);
  }
  if (glob === "") throw new InvalidArgumentError("A path or a glob must follow the colon.");
  const matchesGlob = glob === undefined ? undefined : globMatcher([glob]);
  const matchAll = (paths: readonly string[]): boolean =>
    paths.length > 0 && paths.every((path) => path === glob || matchesGlob!(path));
  return {
    text,
    covers({ code: found, paths }) {
      if (found !== code || glob === undefined) return found === code;
      return ABOUT_ONE_FILE.includes(found) ? matchAll(paths.slice(0, 1)) || matchAll(paths.slice(1)) : matchAll(paths);
    },
  };
}

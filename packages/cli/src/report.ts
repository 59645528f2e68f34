import { debuglog } from "node:util";
import { CommanderError } from "commander";
import { CommandError } from "./command-error.ts";
import type { Terminal } from "./terminal/terminal.ts";

export const DONE = 0;
const BAD_INPUT = 1;
const BAD_USAGE = 2;

/** Tells the user of a failure, and gives the exit status that it calls for. */
export function report(error: unknown, terminal: Terminal): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : BAD_USAGE;
  // `cat … | head`: the reader has all that it wanted.
  if (error instanceof CommandError && Object(error.cause).code === "EPIPE") return DONE;

  debuglog("cartouche")("%O", error);
  terminal.warn(`error: ${error instanceof Error ? error.message : error}`);
  if (!(error instanceof CommandError)) return BAD_INPUT;
  terminal.warn(error.details.map((line) => `  ${line}`));
  return error.code === "usage" ? BAD_USAGE : BAD_INPUT;
}

import { createProgram } from "./program.ts";
import { DONE, report } from "./report.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** Runs one command line, and gives its exit status. It never rejects. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(terminal).parseAsync(args, { from: "user" });
    // For a command that watches or serves, Ctrl-C is the proper end.
    if (!terminal.signal.aborted) await terminal.flush();
    return DONE;
  } catch (error) {
    return report(error, terminal);
  }
}

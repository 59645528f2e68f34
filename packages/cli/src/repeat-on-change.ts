import { report } from "./report.ts";
import type { Terminal } from "./terminal/terminal.ts";
import { untilAborted } from "./until-aborted.ts";

/** An export from an editor is several files, and a save is several events. */
const SETTLE_MS = 100;

/**
 * Runs a task now and after each change, one run at a time, until Ctrl-C. A failure is shown, and the next change
 * tries again. `watch` returns what stops it.
 */
export async function repeatOnChange(
  task: () => Promise<unknown>,
  watch: (onChange: () => void) => () => void,
  terminal: Terminal,
): Promise<void> {
  const { signal } = terminal;
  let lastRun = Promise.resolve();
  let isWaiting = false;
  let timer: NodeJS.Timeout | undefined;

  async function run(): Promise<void> {
    isWaiting = false;
    try {
      if (!signal.aborted) await task();
    } catch (error) {
      if (!signal.aborted) report(error, terminal);
    }
  }

  function enqueue(): void {
    if (!isWaiting) lastRun = lastRun.then(run);
    isWaiting = true;
  }

  const stopWatching = watch(() => {
    clearTimeout(timer);
    timer = setTimeout(enqueue, SETTLE_MS);
  });
  terminal.print("Watching for changes. Ctrl-C ends it");
  enqueue();
  await untilAborted(signal);
  stopWatching();
  clearTimeout(timer);
  await lastRun;
}

import type { Progress } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";
import { systemReason } from "@cartouche/archive/node/internal";
import { printable } from "@cartouche/build/internal";
import { CommandError } from "../command-error.ts";
import { type Output, ProgressBar } from "./progress-bar.ts";

/** One line, or several. A line break inside one is escaped like any other control code. */
type Lines = string | readonly string[];

/** All that a command has of its user. Whatever text goes through it is made safe to show. */
export class Terminal {
  /** Aborts on Ctrl-C. */
  readonly signal: AbortSignal;
  readonly #stdout: Output;
  readonly #stderr: Output;
  readonly #bar: ProgressBar;
  #lastWrite = Promise.resolve();
  #failure: unknown;

  constructor(stdout: Output, stderr: Output, signal: AbortSignal) {
    // A failed write reaches its own callback. Without listeners it would also crash the process.
    for (const output of [stdout, stderr]) output.on("error", () => {});
    this.signal = signal;
    this.#stdout = stdout;
    this.#stderr = stderr;
    this.#bar = new ProgressBar(stderr);
  }

  /** Prints results, to stdout. */
  print(lines: Lines): void {
    this.#send(toText(lines));
  }

  /** Prints a result for programs, to stdout. */
  printJson(value: unknown): void {
    this.print(JSON.stringify(value, undefined, 2).split("\n"));
  }

  /** Prints warnings and errors, to stderr. */
  warn(lines: Lines): void {
    this.#bar.erase();
    // A private key that is pasted in the wrong place would come back in the error, and land in a log.
    this.#stderr.write(toText(lines).replace(/(?<=cartouche-(signing|secret)-)[\da-f]{8,}/gi, "…"));
  }

  /** Writes a file's bytes to stdout as they are, and waits until they have been taken. */
  async write(bytes: Uint8Array): Promise<void> {
    this.#send(bytes);
    await this.flush();
  }

  /** An `onProgress` that draws a bar, on a terminal only. */
  progress(label: string): (progress: Progress) => void {
    return (progress) => this.#bar.update(label, progress);
  }

  /** Waits for all results to be written, and throws if one could not be. */
  async flush(): Promise<void> {
    this.#bar.erase();
    await unlessAborted(this.#lastWrite, this.signal);
    const cause = this.#failure;
    if (cause) throw new CommandError("input", `Cannot write to stdout: ${systemReason(cause)}`, { cause });
  }

  #send(chunk: string | Uint8Array): void {
    this.#bar.erase();
    // Deno throws where the others call back.
    this.#lastWrite = new Promise((resolve) => this.#stdout.write(chunk, resolve))
      .catch((error: unknown) => error)
      .then((error) => {
        this.#failure ??= error;
      });
  }
}

function toText(lines: Lines): string {
  return (typeof lines === "string" ? [lines] : lines).map((line) => `${printable(line)}\n`).join("");
}

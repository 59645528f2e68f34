import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { ArchiveError } from "@cartouche/archive";
import { onAbort, unlessAborted } from "@cartouche/archive/internal";
import type { Conversion, Recipe } from "./conversion.ts";

export interface Job {
  readonly original: Uint8Array;
  readonly recipe: Recipe;
}

export type Reply = { conversion: Conversion } | { failure: string };

/**
 * Converts one file at a time in a process of its own, which starts at the first. Threads would not do: sharp runs on
 * a pool of four that they all share, however many cores there are.
 */
export class Converter {
  /** Aborted by the caller's signal, and when another converter of the same group fails. */
  readonly signal: AbortSignal;
  #child: ChildProcess | undefined;

  private constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  /** Runs `work` with each of several converters, and ends their processes. The first failure stops them all. */
  static async useMany<T>(
    count: number,
    signal: AbortSignal | undefined,
    work: (converter: Converter) => Promise<T>,
  ): Promise<T[]> {
    signal?.throwIfAborted();
    const group = new AbortController();
    const stopListening = onAbort(signal, (reason) => group.abort(reason));
    const converters = Array.from({ length: count }, () => new Converter(group.signal));
    const runs = converters.map(work);
    try {
      return await Promise.all(runs);
    } catch (error) {
      group.abort(error);
      // The caller may exit at once, so let the cache's writes finish.
      await Promise.allSettled(runs);
      throw error;
    } finally {
      stopListening();
      for (const converter of converters) converter.#child?.kill();
    }
  }

  static async use<T>(signal: AbortSignal | undefined, work: (converter: Converter) => Promise<T>): Promise<T> {
    return (await Converter.useMany(1, signal, work))[0]!;
  }

  /** @param path Names the file in an error. */
  convert(path: string, original: Uint8Array, recipe: Recipe): Promise<Conversion> {
    this.#child ??= fork(createRequire(import.meta.url).resolve("#worker"), {
      serialization: "advanced",
      // Flags such as --inspect and --watch are for the parent.
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const child = this.#child.removeAllListeners();
    const conversion = new Promise<Conversion>((resolve, reject) => {
      const fail = (reason: string): void => {
        const advice = "If that happens again, as when memory runs out, list the file as untouched";
        reject(new ArchiveError("io", `Cannot convert ${JSON.stringify(path)}: ${reason}. ${advice}`));
      };
      child.on("message", (reply: Reply) => ("failure" in reply ? fail(reply.failure) : resolve(reply.conversion)));
      child.on("error", ({ message }) => fail(message));
      child.on("exit", (code, signal) => fail(`the converter's process ended with ${signal ?? `code ${code}`}`));
      child.send({ original, recipe } satisfies Job);
    });
    return unlessAborted(conversion, this.signal);
  }
}

import { ArchiveError } from "@cartouche/archive";

/** Something that is fetched only on demand did not come. */
export class ConnectionError extends Error {
  /** @param what Starts the sentence, as "The race" does. */
  constructor(what: string, cause: unknown) {
    super(`${what} needs a connection.`, { cause });
  }
}

/** A script of the page did not come. A browser remembers that until the page is reloaded. */
export class ScriptError extends ConnectionError {}

/** Waits for an `import()`, whose own error would name a URL or a style sheet. */
export function script<Module>(what: string, importing: Promise<Module>): Promise<Module> {
  return importing.catch((cause) => {
    throw new ScriptError(what, cause);
  });
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

export function isNetworkFault(error: unknown): boolean {
  return causesOf(error).some(
    (each) => each instanceof ConnectionError || (each instanceof ArchiveError && each.code === "network"),
  );
}

/** Cartouche's messages are meant for people. Where the fault is not in a file, a player needs no paths or URLs. */
export function formatError(error: unknown): string {
  if (error instanceof ConnectionError) return error.message;
  if (isNetworkFault(error)) return "The game's files could not be downloaded. Check your connection.";
  // Browsers refuse to read on in a picked file once it has been saved again, and speak of permissions.
  if (causesOf(error).some(({ name }) => /^Not(Readable|Found)Error$/.test(name))) {
    return "The file has changed or moved since it was picked. Pick it again.";
  }
  return error instanceof Error ? error.message : String(error);
}

import { CommandError } from "../command-error.ts";

/** Explains the failed import of an optional dependency: `import("x").catch(lacking("x"))`. */
export function lacking(name: string): (cause: unknown) => never {
  return (cause) => {
    throw new CommandError("input", `Loading a game in a browser needs the package "${name}", which did not load`, {
      cause,
      details: [
        String(Object(cause).message).split("\n")[0]!,
        "It is an optional dependency: install cartouche again, without --omit=optional or --no-optional.",
      ],
    });
  };
}

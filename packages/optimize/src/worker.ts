// The process behind a `Converter`. It only computes: the parent does all reading and writing.
import { type Conversion, type Recipe, Unconvertible } from "./conversion.ts";
import type { Job, Reply } from "./converter.ts";

// Ctrl-C reaches every process of the terminal. The parent decides what it means, and ends this one.
process.on("SIGINT", () => {});
process.on("disconnect", () => process.exit());

process.on("message", async ({ original, recipe }: Job) => {
  const reply: Reply = await convert(original, recipe).then(
    (conversion) => ({ conversion }),
    (error) => ({ failure: String(error) }),
  );
  process.send!(reply);
});

/** Loads only the encoders that the file needs: after one edit, starting them is most of the wait. */
async function convert(original: Uint8Array, recipe: Recipe): Promise<Conversion> {
  if (original.length === 0) return { result: "left-alone", reason: "it is empty" };
  try {
    return recipe.kind === "picture"
      ? await (await import("./pictures/convert-picture.ts")).convertPicture(original, recipe)
      : await (await import("./sounds/convert-sound.ts")).convertSound(original, recipe);
  } catch (error) {
    if (error instanceof Unconvertible) return { result: "left-alone", reason: error.message };
    throw error;
  }
}

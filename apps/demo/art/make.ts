// Writes all of ../assets but the music. Run it with `bun art/make.ts` or `deno run -A art/make.ts`.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { exampleFiles } from "./examples.ts";
import { levelFiles } from "./level-files.ts";
import { atlasFile, pictureFiles } from "./picture-files.ts";
import { soundFiles } from "./sounds.ts";

const folder = new URL("../assets/", import.meta.url);
const gameFiles = [...pictureFiles("day"), atlasFile, ...levelFiles, ...soundFiles];
const files = [...gameFiles, ...(await exampleFiles(gameFiles))];

await rm(folder, { recursive: true, force: true });
for (const [path, content] of files) {
  const file = new URL(path, folder);
  await mkdir(new URL(".", file), { recursive: true });
  await writeFile(file, content);
}
console.log(`Wrote ${files.length} files.`);

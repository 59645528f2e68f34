import { explainRefusal } from "../files/explain-refusal.ts";
import type { GameFiles } from "../files/game-files.ts";
import { byId } from "./dom.ts";
import { formatCount } from "./format.ts";
import { showToast } from "./messages.ts";

/** Makes one button add the example mod or remove all mods, and one pick a file. Returns what adds a player's own. */
export function offerMods({ pack, mounts, mods }: GameFiles): (file: File) => void {
  const example = byId<HTMLButtonElement>("mod");
  const own = byId<HTMLButtonElement>("own-mod");
  const picker = byId<HTMLInputElement>("mod-picker");

  async function add(name: string, read: () => Promise<Blob>): Promise<void> {
    try {
      const { replacedCount, addedCount } = await mods.add(name, await read());
      const changes = Object.entries({ replaces: replacedCount, adds: addedCount })
        .filter(([, count]) => count > 0)
        .map(([verb, count]) => `${verb} ${formatCount(count, "file")}`);
      showToast(`${name} ${changes.join(" and ")}.`);
    } catch (error) {
      showToast(`Cannot use that as a mod. ${explainRefusal(error, name).message}`);
    }
  }
  const addFile = (file: File): Promise<void> => add(file.name, async () => file);

  example.addEventListener("click", async () => {
    if (mods.count > 0) return mods.removeAll();
    example.disabled = true;
    await add("night.zip", async () => new Blob([await pack.read("examples/night.zip")]));
    example.disabled = false;
  });
  own.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) void addFile(picker.files[0]);
    // Or the same file, edited since, could not be picked again.
    picker.value = "";
  });
  mounts.watch(() => {
    example.textContent = ["Try a mod", "Remove mod"][mods.count] ?? "Remove mods";
    if (mods.count === 0) showToast("");
  });
  example.disabled = own.disabled = false;
  return addFile;
}

import { type Archive, describeCart, isCart, storedSizes } from "@cartouche/archive";
import { quote } from "../terminal/format.ts";
import type { Finding } from "./finding.ts";
import type { Pack } from "./upload.ts";

const LARGEST_FILES = 3;

/** Every scene that is over its `maxBytes`. */
export function checkScenes(archive: Archive): Finding[] {
  return (isCart(archive) ? describeCart(archive).scenes : []).flatMap(
    ({ name, files, storedBytes: figure, maxBytes: limit = Infinity }) => {
      if (figure <= limit) return [];
      const sizes = new Map(storedSizes(archive).map(({ path, size }) => [path, size]));
      const paths = files.toSorted((a, b) => sizes.get(b)! - sizes.get(a)!).slice(0, LARGEST_FILES);
      const [has, most] = [figure, limit].map((bytes) => bytes.toLocaleString("en"));
      const message = `The scene ${quote(name)} has ${has} bytes, and its maxBytes is ${most}`;
      const remedy = `Shrink files or move them to a later scene, starting with ${paths.map(quote).join(", ")}`;
      return { severity: "fault", code: "scene-size", paths, figure, limit, message, remedy };
    },
  );
}

/** A pack's dearest start scene, with the index, if it has start scenes. */
export function startOf(archive: Archive): Pack["start"] {
  if (!isCart(archive)) return undefined;
  const { scenes, frontBytes } = describeCart(archive);
  const [dearest] = scenes.filter(({ start }) => start).sort((a, b) => b.storedBytes - a.storedBytes);
  return dearest && { name: dearest.name, bytes: frontBytes + dearest.storedBytes };
}

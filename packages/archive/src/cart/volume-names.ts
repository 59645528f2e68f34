/**
 * The name of one of a pack's volumes, given the first's: `game.cart` becomes `game.1.cart`, and `game` becomes `game.1`.
 * @param number The volume's, from 0.
 */
export function volumeName(fileName: string, number: number): string {
  return number === 0 ? fileName : withLabel(fileName, number);
}

/** The name of an update file, from 1: `game.cart` becomes `game.update1.cart`. */
export function updateName(fileName: string, number: number): string {
  return withLabel(fileName, `update${number}`);
}

/** The name of the pack whose later volume or update file would have this name, or undefined if none would. */
export function firstVolumeName(fileName: string): string | undefined {
  const first = fileName.replace(/(?<=[^/\\])\.(?:update)?[1-9]\d*(\.[^./\\]*)?$/, "$1");
  return first === fileName ? undefined : first;
}

function withLabel(fileName: string, label: number | string): string {
  return fileName.replace(/(?<=[^/\\])(\.[^./\\]*)?$/, `.${label}$1`);
}

const UNITS = ["B", "kB", "MB", "GB", "TB"];

/** Three digits and a decimal unit, such as `13.4 MB`. */
export function formatBytes(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return power === 0 ? `${bytes} B` : `${(rounded / 1000 ** power).toPrecision(3)} ${UNITS[power]}`;
}

/** `1 file` or `1,825 files`. */
export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `"a", "b", "c" and 12 more`. */
export function nameSome(paths: readonly string[], most = 3): string {
  const rest = paths.length > most ? [`${(paths.length - most).toLocaleString("en")} more`] : [];
  return new Intl.ListFormat("en-GB").format([...paths.slice(0, most).map((path) => `"${path}"`), ...rest]);
}

/** Right-aligns every column but the last, which is the place for names: their width on screen is unknown. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, i) => rows.reduce((most, row) => Math.max(most, row[i]!.length), 0));
  return rows.map((row) => row.map((cell, i) => (i < row.length - 1 ? cell.padStart(widths[i]!) : cell)).join("  "));
}

/** What can move the cursor, start a line or reorder text, and the lone surrogates that UTF-8 cannot carry. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Makes one line safe for a terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

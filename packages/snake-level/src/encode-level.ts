import { FIELDS, KEYS, type Level, rowKey, wallGrid } from "./level.ts";

/**
 * Writes a file in the original game's form: Windows-1252, CRLF, and its order of keys. Walls are written as `#`.
 * The original reads it up to 510 by 1,000 cells and numbers under 2³¹; `checkLevel` reports a level past that.
 * Throws a `RangeError` for a number that is not whole or in range, or a wall off the board.
 */
export function encodeLevel(level: Level): Uint8Array<ArrayBuffer> {
  const grid = wallGrid(level);
  const lines = FIELDS.map((field) => statement(KEYS[field], level[field]));
  for (let y = 0; y < level.height; y++) {
    const row = grid.subarray(y * level.width, (y + 1) * level.width);
    lines.push(statement(rowKey(y), Array.from(row, (wall) => (wall ? "#" : ".")).join("")));
  }
  // The only letter past ASCII is "ñ", which has the same number in Windows-1252 as in Unicode.
  const text = lines.join("");
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

function statement(key: string, value: string | number): string {
  return `${key.padEnd(KEYS.initialLength.length)} = ${value};\r\n`;
}

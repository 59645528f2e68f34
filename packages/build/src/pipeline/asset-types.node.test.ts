import { expect, test } from "vitest";
import { formatTypes } from "./asset-types.ts";

const members = (text: string): string[] => Array.from(text.matchAll(/^ {2}\| (.*?);?$/gm), (match) => match[1]!);

test("the union has each path once, whatever their order", () => {
  const text = formatTypes({ paths: ["ui/b.png", "a.txt", "ui/b.png"] });
  expect(members(text)).toEqual(['"a.txt"', '"ui/b.png"']);
  expect(formatTypes({ paths: ["a.txt", "ui/b.png"] })).toBe(text);
});

test("without files, no path compiles", () => {
  expect(formatTypes({ paths: [] })).toContain("export type AssetPath = never;");
});

test("any name stays one string on one line", () => {
  for (const name of [
    '"; evil(); "',
    "back\\slash",
    "two\nlines\u2028\u0085",
    "*/ `$&`",
    "\u202egnp.exe",
    "🐍\ud800",
  ]) {
    const [literal, ...rest] = members(formatTypes({ paths: [name] }));
    expect(rest).toEqual([]);
    expect(literal).not.toMatch(/\p{C}/u);
    expect(new Function(`return ${literal}`)()).toBe(name);
  }
});

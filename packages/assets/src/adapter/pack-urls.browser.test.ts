import { expect, test } from "vitest";
import { EditableArchive } from "../testing/editable-archive.ts";
import { override } from "./override.ts";
import { PackUrls } from "./pack-urls.ts";

const names = ["a.png", "a b.png", "a%20b.png", "50%.png", "no#1.png", "why?.png", "é.png", "d/c+.png"];
const archive = new EditableArchive(Object.fromEntries(names.map((name) => [name, ""])));
const base = `${location.origin}/my%20game/assets`;

test.each([
  ["/a.png?v=2#top", "a.png"],
  ["/d/../d/./c+.png", "d/c+.png"],
  ["//d///c+.png", "d/c+.png"],
  ["/a%20b.png", "a b.png"],
  ["/a%2520b.png", "a%20b.png"],
  ["/50%.png?v=2", "50%.png"],
  ["/no#1.png", "no#1.png"],
  ["/no%231.png", "no#1.png"],
  ["/why?.png", "why?.png"],
  ["/e\u0301.png", "é.png"],
  ["/../a.png", undefined],
  ["x/a.png", undefined],
  ["/", undefined],
])("the base and %s is the file %s", (rest, path) => {
  expect(new PackUrls(base).find(base + rest, archive)).toBe(path);
  expect(new PackUrls("/my game/assets/").find(`/my game/assets${rest}`, archive)).toBe(path);
});

test("URLs of other origins and schemes are not the archive's", () => {
  for (const url of ["http://localhost:1/a.png", "data:a.png", `blob:${location.origin}/a.png`, "http://["]) {
    expect(new PackUrls("/").find(url, archive)).toBeUndefined();
  }
});

test("overrides can be undone in any order", () => {
  const engine = { name: () => "engine" };
  const [first, second] = ["1", "2"].map((mark) => override(engine, "name", (name) => () => name() + mark));
  expect(engine.name()).toBe("engine12");
  first!();
  expect(engine.name()).toBe("engine2");
  second!();
  expect(engine.name()).toBe("engine");
});

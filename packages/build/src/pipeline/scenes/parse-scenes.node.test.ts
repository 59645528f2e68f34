import { expect, test } from "vitest";
import { formatScenes, parseScenes } from "./parse-scenes.ts";

test("what is written is read back the same", () => {
  const file = {
    scenes: [{ name: 'é"\n', start: true, maxBytes: 5, files: ["a/*.png"], late: ["c.ogg"], streamed: ["b.ogg"] }],
  };
  expect(parseScenes(formatScenes(file), "scenes.json")).toEqual(file);
});

const scenes = (...lines) => `{ "scenes": [\n${lines.join(",\n")}\n] }`;

test.each([
  ["", "1:1: The file is empty"],
  ["[]", "1:1: The file must be an object, not a list"],
  ["{}", '1:1: The file needs "scenes"'],
  ['{ "scenes": {} }', '1:13: "scenes" must be a list, not an object'],
  ['{ "scene": [] }', '1:3: The file has no key "scene", only from, scenes'],
  ['{ "__proto__": [] }', '1:3: The file has no key "__proto__"'],
  ['{ "scenes": [\n{ "name": "a", "files": [] },\n] }', "3:1: This is not JSON"],
  ['{ "scenes": [ // none\n] }', "1:15: This is not JSON"],
  ['{ "scenes": [\n{ "name": "a"', "This is not JSON"],
  [scenes('{ "name": "a", "files": ["ui\\logo.png"] }'), "2:29: This is not JSON: in a path, write / in place of \\"],
  ["[".repeat(100_000), "1:1: The file must be an object"],
  [`{"scenes":[${"1,".repeat(4_000_000)}1]}`, "1:12: A scene must be an object, not a number"],
  [`{"scenes":[{"name":"${"a".repeat(4_000_000)}`, "1:20: This is not JSON"],
  ['{ "scenes": [] } x', '1:18: This is not JSON: it cannot have "x" here'],
  [
    scenes('{ "name": "a", "files": [] }', '{ "name": "a", "files": [] }'),
    '3:11: There is already a scene "a", on line 2',
  ],
  [scenes('{ "name": "a", "files": [], "files": [] }'), '2:29: A scene has "files" twice'],
  [scenes('{ "name": "a", "maxbytes": 1 }'), '2:16: A scene has no key "maxbytes", only name, start, maxBytes'],
  [scenes('{ "files": [] }'), '2:1: A scene needs a "name"'],
  [scenes('{ "name": "a" }'), '2:1: The scene "a" needs "files"'],
  [scenes('{ "name": "", "files": [] }'), '2:11: "name" must not be empty'],
  [scenes('{ "name": "a", "files": "a.png" }'), '2:25: "files" must be a list, not text in quotes'],
  [scenes('{ "name": "a", "files": [null] }'), "2:26: A path must be text in quotes, not null"],
  [scenes('{ "name": "a", "files": [], "start": "yes" }'), '2:38: "start" must be true or false'],
  [scenes('{ "name": "a", "files": [], "maxBytes": "2MB" }'), '2:41: "maxBytes" must be a number'],
  [scenes('{ "name": "a", "files": [], "maxBytes": 1.5 }'), '2:41: "maxBytes" must be a whole number of bytes'],
])("fault %# is refused with its place, with either line ending", (text, message) => {
  for (const each of [text, text.replaceAll("\n", "\r\n")]) {
    expect(() => parseScenes(each, "scenes.json")).toThrow(message);
    expect(() => parseScenes(each, "scenes.json")).toThrow(/^scenes\.json:\d+:\d+: /);
  }
});

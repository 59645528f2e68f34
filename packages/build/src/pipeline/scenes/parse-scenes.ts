import type { Scene } from "@cartouche/archive";
import { type Location, parse, type ValueNode } from "@humanwhocodes/momoa";

/** What `scenes.json` holds. The scenes' files may be folders and globs. */
export interface ScenesFile {
  /** An AssetPack manifest or a Phaser pack file, relative to this file. Its bundles or sections are scenes too. */
  readonly from?: string;
  readonly scenes: readonly Scene[];
}

const FILE_KEYS = ["from", "scenes"] as const;
const SCENE_KEYS = ["name", "start", "maxBytes", "files", "streamed"] as const;
const KINDS: Partial<Record<ValueNode["type"], string>> = {
  Array: "a list",
  Boolean: "true or false",
  Null: "null",
  Number: "a number",
  Object: "an object",
  String: "text in quotes",
};

/** Throws a `SyntaxError` that starts with the file's name, the line and the column of the first fault. */
export function parseScenes(text: string, fileName: string): ScenesFile {
  function refuse({ line, column }: Pick<Location, "line" | "column">, problem: string): never {
    throw new SyntaxError(`${fileName}:${line}:${column}: ${problem}`);
  }

  function expect<Type extends ValueNode["type"]>(node: ValueNode, type: Type, what: string) {
    if (node.type !== type) refuse(node.loc.start, `${what} must be ${KINDS[type]}, not ${KINDS[node.type]}`);
    return node as Extract<ValueNode, { type: Type }>;
  }

  function membersOf<Key extends string>(node: ValueNode, keys: readonly Key[], what: string) {
    const found: Partial<Record<Key, ValueNode>> = {};
    for (const { name, value } of expect(node, "Object", what).members) {
      const key = (name.type === "String" ? name.value : name.name) as Key;
      if (!keys.includes(key)) refuse(name.loc.start, `${what} has no key ${quote(key)}, only ${keys.join(", ")}`);
      if (found[key]) refuse(name.loc.start, `${what} has ${quote(key)} twice`);
      found[key] = value;
    }
    return found;
  }

  function textOf(node: ValueNode, what: string): string {
    return expect(node, "String", what).value || refuse(node.loc.start, `${what} must not be empty`);
  }

  function pathsOf(node: ValueNode, key: string): string[] {
    return expect(node, "Array", quote(key)).elements.map(({ value }) => textOf(value, "A path"));
  }

  function byteCountOf(node: ValueNode): number {
    const { value } = expect(node, "Number", '"maxBytes"');
    return Number.isSafeInteger(value) && value >= 0
      ? value
      : refuse(node.loc.start, `"maxBytes" must be a whole number of bytes, not ${value}`);
  }

  function documentOf(): ValueNode {
    if (!text.trim()) refuse({ line: 1, column: 1 }, 'The file is empty, and should hold { "scenes": [] }');
    try {
      return parse(text).body;
    } catch (error) {
      // Lists within lists, thousands deep, overflow the parser's stack, and that error has no place.
      const { line = 1, column = 1, offset = 0 } = error as Partial<Location>;
      if (text[offset] === "\\") refuse({ line, column }, "This is not JSON: in a path, write / in place of \\");
      const found = /^.{1,20}/u.exec(text.slice(offset, offset + 40))?.[0];
      return refuse(
        { line, column },
        `This is not JSON: ${found ? `it cannot have ${quote(found)} here` : "the line ends early"}`,
      );
    }
  }

  const document = documentOf();
  const top = membersOf(document, FILE_KEYS, "The file");
  if (!top.scenes && !top.from) refuse(document.loc.start, 'The file needs "scenes"');
  const lineByName = new Map<string, number>();

  function sceneOf(node: ValueNode): Scene {
    const { name, start, maxBytes, files, streamed } = membersOf(node, SCENE_KEYS, "A scene");
    if (!name) refuse(node.loc.start, 'A scene needs a "name"');
    const given = textOf(name, '"name"');
    const firstLine = lineByName.get(given);
    if (firstLine) refuse(name.loc.start, `There is already a scene ${quote(given)}, on line ${firstLine}`);
    lineByName.set(given, name.loc.start.line);
    // A scene that only sets the options of a bundle has its files from there.
    if (!files && !top.from) refuse(node.loc.start, `The scene ${quote(given)} needs "files"`);
    return {
      name: given,
      ...(start && { start: expect(start, "Boolean", '"start"').value }),
      ...(maxBytes && { maxBytes: byteCountOf(maxBytes) }),
      files: files ? pathsOf(files, "files") : [],
      ...(streamed && { streamed: pathsOf(streamed, "streamed") }),
    };
  }

  return {
    ...(top.from && { from: textOf(top.from, '"from"') }),
    scenes: top.scenes ? expect(top.scenes, "Array", '"scenes"').elements.map(({ value }) => sceneOf(value)) : [],
  };
}

/** One path to a line, so that a new recording shows well in a diff. */
export function formatScenes(file: ScenesFile): string {
  return `${JSON.stringify(file, [...FILE_KEYS, ...SCENE_KEYS], 2)}\n`;
}

function quote(text: string): string {
  return JSON.stringify(text);
}

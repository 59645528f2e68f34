// Engines read these files without checking them, and pass over what they do not understand. So does the search.

export type JsonObject = Readonly<Record<string, unknown>>;

/** @throws SyntaxError if the file is not well-formed. */
export function decodeJson(bytes: Uint8Array): JsonObject {
  return Object(JSON.parse(new TextDecoder().decode(bytes)));
}

/** Undefined if the text is not well-formed. */
export function parseJsonObject(text: string): JsonObject | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The objects in a list. */
export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "object" && item) : [];
}

/** A string, or those of a list. An object in place of one stands for its member `key`. */
export function stringsIn(value: unknown, key = ""): string[] {
  return [value]
    .flat()
    .map((item) => (typeof item === "string" ? item : Object(item)[key]))
    .filter((item) => typeof item === "string" && item !== "");
}

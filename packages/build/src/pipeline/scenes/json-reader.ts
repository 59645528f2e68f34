/** The next token after white space, by what it starts: a value, or anything else. */
const TOKEN =
  /[ \t\r\n]*("[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|.?)/suy;
const KINDS = {
  "a list": /^\[/,
  "an object": /^\{/,
  "text in quotes": /^"./s,
  "a number": /^-?\d/,
  "true or false": /^(true|false)/,
  null: /^null/,
};

/**
 * Reads JSON of a known shape, and stops at the first fault with its line and column. `JSON.parse` gives no places, and
 * the syntax tree of momoa 3 took over 512 MB for 8 MB of numbers before anything could be refused.
 */
export class JsonReader {
  /** Where the next token starts. */
  offset = 0;
  readonly #text: string;
  readonly #fileName: string;
  #token = "";

  constructor(text: string, fileName: string) {
    this.#text = text;
    this.#fileName = fileName;
    this.#take();
  }

  /** @param what How a message names the value, as in each of these methods. */
  text(what: string): string {
    const { offset } = this;
    return this.#scalar<string>("text in quotes", what) || this.refuse(`${what} must not be empty`, offset);
  }

  number(what: string): number {
    return this.#scalar("a number", what);
  }

  boolean(what: string): boolean {
    return this.#scalar("true or false", what);
  }

  list<Item>(what: string, readItem: () => Item): Item[] {
    this.#expect("a list", what);
    const items: Item[] = [];
    this.#each("]", () => items.push(readItem()));
    return items;
  }

  /** @param readers For each key that it may have, what reads the value. */
  object<Shape>(what: string, readers: { [Key in keyof Shape]: () => Shape[Key] }): Partial<Shape> {
    this.#expect("an object", what);
    const members: Partial<Shape> = {};
    this.#each("}", () => {
      const { offset } = this;
      if (!KINDS["text in quotes"].test(this.#token)) this.#refuseToken();
      const key = this.#scalar<keyof Shape>("text in quotes", "A key");
      const [quoted, known] = [JSON.stringify(key), Object.keys(readers).join(", ")];
      if (!Object.hasOwn(readers, key)) this.refuse(`${what} has no key ${quoted}, only ${known}`, offset);
      if (key in members) this.refuse(`${what} has ${quoted} twice`, offset);
      this.#skip(":");
      members[key] = readers[key]();
    });
    return members;
  }

  /** Refuses anything further. */
  end(): void {
    this.#skip("");
  }

  lineOf(offset: number): number {
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.#text[at] === "\n") line++;
    return line;
  }

  refuse(problem: string, offset: number): never {
    const column = offset - this.#text.slice(0, offset).lastIndexOf("\n");
    throw new SyntaxError(`${this.#fileName}:${this.lineOf(offset)}:${column}: ${problem}`);
  }

  #scalar<Value>(kind: keyof typeof KINDS, what: string): Value {
    this.#expect(kind, what);
    try {
      const value = JSON.parse(this.#token);
      this.#take();
      return value;
    } catch {
      const at = this.#token.indexOf("\\");
      return at < 0
        ? this.#refuseToken()
        : this.refuse("This is not JSON: in a path, write / in place of \\", this.offset + at);
    }
  }

  #expect(kind: keyof typeof KINDS, what: string): void {
    if (KINDS[kind].test(this.#token)) return;
    const [found] = Object.entries(KINDS).find(([, start]) => start.test(this.#token)) ?? this.#refuseToken();
    this.refuse(`${what} must be ${kind}, not ${found}`, this.offset);
  }

  #each(closing: string, readOne: () => void): void {
    this.#take();
    for (let isFirst = true; this.#token !== closing; isFirst = false) {
      if (!isFirst) this.#skip(",");
      readOne();
    }
    this.#take();
  }

  #skip(token: string): void {
    if (this.#token !== token) this.#refuseToken();
    this.#take();
  }

  #take(): void {
    TOKEN.lastIndex = this.offset + this.#token.length;
    this.#token = TOKEN.exec(this.#text)![1]!;
    this.offset = TOKEN.lastIndex - this.#token.length;
  }

  #refuseToken(): never {
    const found = /^.{1,20}/u.exec(this.#text.slice(this.offset, this.offset + 40))?.[0];
    const problem = found ? `it cannot have ${JSON.stringify(found)} here` : "the file ends early";
    this.refuse(`This is not JSON: ${problem}`, this.offset);
  }
}

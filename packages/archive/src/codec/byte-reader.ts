import { ArchiveError } from "../archive-error.ts";

const decoder: TextDecoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** A name may begin with U+FEFF, which is then no byte order mark. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Reads little-endian fields in order. Running off the end is `damaged`. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #what: string;
  #offset = 0;

  /** @param what Names the bytes in errors, such as "The index of game.cart". */
  constructor(bytes: Uint8Array, what: string) {
    this.#bytes = bytes;
    this.#what = what;
  }

  get isAtEnd(): boolean {
    return this.#offset === this.#bytes.length;
  }

  /** A view, not a copy. */
  bytes(length: number): Uint8Array {
    this.#offset += length;
    this.check(this.#offset <= this.#bytes.length, "it ends early");
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }

  uint(width: number): number {
    let value = 0;
    for (let i = 0, scale = 1; i < width; i++, scale *= 256) value += this.#byte() * scale;
    return value;
  }

  /** Seven bits a byte, lowest first. Multiplying instead of shifting keeps it exact past 32 bits. */
  varint(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.#byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
      this.check(scale < 2 ** 42, "a number is too long");
    }
  }

  /** A signed number: 0, -1, 1, -2 and so on are the varints 0, 1, 2, 3. */
  step(): number {
    const value = this.varint();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  varints(count: number): number[] {
    const values: number[] = [];
    while (values.length < count) values.push(this.varint());
    return values;
  }

  check(condition: unknown, fault: string): asserts condition {
    if (!condition) throw new ArchiveError("damaged", `${this.#what} is damaged: ${fault}`);
  }

  #byte(): number {
    this.check(this.#offset < this.#bytes.length, "it ends early");
    return this.#bytes[this.#offset++]!;
  }
}

/** A little-endian number, or NaN outside the bytes. */
export function uintAt(bytes: Uint8Array, at: number, width: number): number {
  let value = 0;
  for (let i = width - 1; i >= 0; i--) value = value * 256 + bytes[at + i]!;
  return value;
}

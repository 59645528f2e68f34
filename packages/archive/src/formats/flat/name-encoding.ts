import { ArchiveError } from "../../archive-error.ts";

/** The upper half of the IBM PC's code page, which `TextDecoder` lacks. As text it would depend on a page's charset. */
const CP437 = [
  0xc7, 0xfc, 0xe9, 0xe2, 0xe4, 0xe0, 0xe5, 0xe7, 0xea, 0xeb, 0xe8, 0xef, 0xee, 0xec, 0xc4, 0xc5, 0xc9, 0xe6, 0xc6,
  0xf4, 0xf6, 0xf2, 0xfb, 0xf9, 0xff, 0xd6, 0xdc, 0xa2, 0xa3, 0xa5, 0x20a7, 0x192, 0xe1, 0xed, 0xf3, 0xfa, 0xf1, 0xd1,
  0xaa, 0xba, 0xbf, 0x2310, 0xac, 0xbd, 0xbc, 0xa1, 0xab, 0xbb, 0x2591, 0x2592, 0x2593, 0x2502, 0x2524, 0x2561, 0x2562,
  0x2556, 0x2555, 0x2563, 0x2551, 0x2557, 0x255d, 0x255c, 0x255b, 0x2510, 0x2514, 0x2534, 0x252c, 0x251c, 0x2500,
  0x253c, 0x255e, 0x255f, 0x255a, 0x2554, 0x2569, 0x2566, 0x2560, 0x2550, 0x256c, 0x2567, 0x2568, 0x2564, 0x2565,
  0x2559, 0x2558, 0x2552, 0x2553, 0x256b, 0x256a, 0x2518, 0x250c, 0x2588, 0x2584, 0x258c, 0x2590, 0x2580, 0x3b1, 0xdf,
  0x393, 0x3c0, 0x3a3, 0x3c3, 0xb5, 0x3c4, 0x3a6, 0x398, 0x3a9, 0x3b4, 0x221e, 0x3c6, 0x3b5, 0x2229, 0x2261, 0xb1,
  0x2265, 0x2264, 0x2320, 0x2321, 0xf7, 0x2248, 0xb0, 0x2219, 0xb7, 0x221a, 0x207f, 0xb2, 0x25a0, 0xa0,
];

/** Gives undefined for bytes that are not valid in its encoding. */
export type NameDecoder = (bytes: Uint8Array) => string | undefined;

/** Gives undefined for a name with a character that its encoding lacks. */
type NameEncoder = (name: string) => Uint8Array | undefined;

/** @param encoding A `TextDecoder` label, or `"cp437"`. Any other is a `RangeError`. */
export function nameDecoder(encoding: string): NameDecoder {
  if (/^(cp|ibm)?-?437$/i.test(encoding)) {
    return (bytes) => {
      let name = "";
      for (const byte of bytes) name += String.fromCharCode(CP437[byte - 128] ?? byte);
      return name;
    };
  }
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  const isUtf8 = decoder.encoding === "utf-8";
  return (bytes) => {
    try {
      // Node 20 takes windows-1252 for Latin-1, unless it is asked to stream.
      return isUtf8 ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode();
    } catch {
      return undefined;
    }
  };
}

export function undecodableName(bytes: Uint8Array, encoding: string, archiveName: string): ArchiveError {
  const name = JSON.stringify(new TextDecoder().decode(bytes));
  const advice = 'give its code page, such as "windows-1252", as nameEncoding or --name-encoding';
  return new ArchiveError("unsupported", `The name ${name} in ${archiveName} is not valid ${encoding}: ${advice}`);
}

/** `TextEncoder` knows only UTF-8, so other encodings are learnt from their decoder. */
export function nameEncoder(encoding: string): NameEncoder {
  const decode = nameDecoder(encoding);
  if (decode(Uint8Array.of(0xf0, 0x9f, 0x90, 0x8d))?.codePointAt(0) === 0x1f40d) {
    const encoder = new TextEncoder();
    return (name) => encoder.encode(name);
  }

  const codes = new Map<string, number[]>();
  const learn = (...code: number[]): boolean => {
    const character = decode(Uint8Array.from(code));
    if (character && !codes.has(character)) codes.set(character, code);
    return character !== undefined;
  };
  for (let first = 1; first < 256; first++) {
    if (!learn(first)) for (let second = 0x40; second < 255; second++) learn(first, second);
  }
  return (name) => {
    const found = Array.from(name.normalize(), (character) => codes.get(character));
    return found.includes(undefined) ? undefined : Uint8Array.from(found.flat() as number[]);
  };
}

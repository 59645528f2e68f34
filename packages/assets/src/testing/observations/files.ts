import { squareFont, wav } from "../media.ts";
import { png } from "../pixels.ts";

const latin1 = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const utf16 = (text: string) => new Uint8Array(Uint16Array.from(text, (letter) => letter.charCodeAt(0)).buffer);

/** What lies under `assets/`, on the host or in the pack. */
export async function observedFiles(): Promise<Record<string, string | Uint8Array<ArrayBuffer>>> {
  return {
    "a.txt": "été",
    "empty.txt": "",
    "a.bin": Uint8Array.of(0, 200, 255),
    "a.wasm": "\0asm\x01\0\0\0",
    "a.json": '\uFEFF{"é":1}',
    "bad.json": "{",
    "a.xml": "<map>é</map>",
    "bad.xml": "<map>",
    "a.html": "<!doctype html><p>é",
    "latin1.txt": latin1("été"),
    "latin1.json": latin1('"été"'),
    "latin1.xml": latin1('<?xml version="1.0" encoding="ISO-8859-1"?><map>été</map>'),
    "mislabelled.xml": "<?xml version='1.0' encoding='windows-1252'?><map>été</map>",
    "latin1.html": latin1('<!doctype html><meta charset="windows-1252"><p>été'),
    "utf16le.txt": utf16("\uFEFFété"),
    "utf16be.txt": utf16("\uFEFFété").map((_, i, bytes) => bytes[i ^ 1]!),
    "utf16.json": utf16('\uFEFF"été"'),
    "utf16.xml": utf16('\uFEFF<?xml version="1.0" encoding="UTF-16"?><map>été</map>'),
    "two-marks.txt": "\uFEFF\uFEFFa",
    "img/a.png": await png("rg"),
    "img/b.png": await png("b"),
    "img/a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="red"/></svg>',
    "img/bad.png": "?",
    "a.wav": wav(0.25),
    "b.wav": wav(0.5),
    "bad.wav": "?",
    "a.vtt": "WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n",
    "a.ttf": squareFont(),
    "f (1), b.ttf": squareFont(),
    "bad.ttf": "?",
  };
}

import { collect, expectSameBytes, letters, noise, utf8 } from "@cartouche/testing";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { uintAt } from "../../codec/byte-reader.ts";
import { concat } from "../../codec/concat.ts";
import { expectFailure } from "../flat/testing/failure.ts";
import { encodeDirectoryRecord, encodeEnd, encodeLocalHeader } from "./encode-records.ts";
import { buildZip, checkZipPaths, openZip, streamZip } from "./index.ts";

test("another reader gets every file back, small or large, stored or deflated", async () => {
  const files = { "é.txt": letters(9), "b.txt": letters(1_100_000), "c.ogg": noise(1_100_000), empty: utf8("") };
  const unzipped = unzipSync(await buildZip(Object.entries(files)));
  expect(Object.keys(unzipped)).toEqual(["b.txt", "c.ogg", "empty", "é.txt"]);
  for (const [path, bytes] of Object.entries(files)) expectSameBytes(unzipped[path]!, bytes, path);
});

test("a reader that streams gets every file, even those that hold a ZIP's own signatures", async () => {
  const inner = await buildZip([["inner.ogg", noise(1_100_000)]]);
  const files = { "a.bin": inner, "b.zip": inner, "c.zip": await buildZip([["x", "y"]]), "d.txt": letters(3000) };
  const found: Record<string, Uint8Array[]> = {};
  const unzip = new Unzip((file) => {
    found[file.name] = [];
    file.ondata = (_, chunk) => found[file.name].push(chunk);
    file.start();
  });
  unzip.register(UnzipInflate);
  unzip.push(await buildZip(Object.entries(files)), true);
  expect(Object.keys(found)).toEqual(Object.keys(files));
  for (const [path, bytes] of Object.entries(files)) expectSameBytes(concat(found[path]), bytes, path);
});

test("a file too large to hold is read twice, and must be the same both times", async () => {
  const music = new Uint8Array(17 << 20).fill(7);
  await using archive = await openZip(await buildZip([["music.ogg", music]]));
  expectSameBytes(await archive.read("music.ogg"), music);

  const changing = {
    list: () => archive.list(),
    stat: (path) => archive.stat(path),
    stream: () => new Blob([music.fill(music[0] + 1, 0, 1)]).stream(),
  };
  await expectFailure(collect(streamZip(changing)), "changed", /music.ogg/);
});

test("past 4 GiB, the headers ask for version 4.5 and move the wide figures to a zip64 field", () => {
  const fields = (bytes, ...places) => places.map(([at, width]) => uintAt(bytes, at, width));
  const [wide, mark] = [2 ** 32 + 5, 0xffffffff];
  const entry = { name: utf8("a"), method: 8, crc: 1, size: wide, storedSize: 9, offset: 0 };
  const local = encodeLocalHeader(entry);
  expect(fields(local, [4, 2], [6, 2], [18, 4], [22, 4], [28, 2])).toEqual([45, 0, mark, mark, 20]);
  expect(fields(local, [31, 2], [33, 2], [35, 8], [43, 8])).toEqual([1, 16, wide, 9]);

  const record = encodeDirectoryRecord({ ...entry, size: 20, offset: wide });
  expect(fields(record, [4, 1], [6, 2], [20, 4], [24, 4], [42, 4])).toEqual([45, 45, 9, 20, mark]);
  expect(fields(record, [30, 2], [47, 2], [49, 2], [51, 8])).toEqual([12, 1, 8, wide]);

  const end = encodeEnd(70_000, 100, wide);
  expect(fields(end, [4, 8], [14, 2], [32, 8], [40, 8], [48, 8])).toEqual([44, 45, 70_000, 100, wide]);
  expect(fields(end, [64, 8], [72, 4], [86, 2], [92, 4])).toEqual([wide + 100, 1, 0xffff, mark]);
});

test("text is deflated, while media and what would grow are stored", async () => {
  const files = Object.entries({ "a.txt": letters(5000), "b.png": letters(5000), "c.bin": noise(5000) });
  const methods: number[] = [];
  unzipSync(await buildZip(files), { filter: ({ compression }) => !methods.push(compression) });
  expect(methods).toEqual([8, 0, 0]);
});

test("the same files give the same bytes in any order, with no date of today", async () => {
  const files = Object.entries({ b: "two", "./a": "one" });
  const zip = await buildZip(files);
  expect(await buildZip(files.toReversed())).toEqual(zip);
  expect([...zip.subarray(10, 14)]).toEqual([0, 0x60, 0x21, 0]);
  expect((await openZip(zip)).stat("a")).toEqual({ path: "a", size: 3 });
});

test("every path that cannot go in is listed with its reason", async () => {
  const paths = ["ok", "../up", "C:\\x", "folder/", "", "a\0", "\ud800", "__MACOSX/._a", "./ok", "x".repeat(65_536)];
  expect(checkZipPaths(paths).map(({ reason }) => reason)).toEqual([
    'a part of it is empty, "." or ".."',
    "it starts with a drive letter",
    'a part of it is empty, "." or ".."',
    "it is empty",
    "it holds NUL or half a surrogate pair",
    "it holds NUL or half a surrogate pair",
    "readers hide the folder __MACOSX",
    'another file has the same name once stored: "ok"',
    "it has 65536 bytes, and the limit is 65535",
  ]);
  await expectFailure(buildZip(paths.map((path) => [path, ""])), "invalid-path", /9 of the paths:\n {2}"..\/up"/);
  await expectFailure(buildZip(["a", "/a"].map((path) => [path, ""])), "exists", /"\/a"/);
});

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { serveProject } from "./testing/dev-server.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const ASSETS = Object.fromEntries(["a.png", "b.png", "c.png", "d.ogg"].map((name) => [`game/assets/${name}`, name]));
const scenesOf = (...scenes) => JSON.stringify({ scenes });

async function serve(text?) {
  const project = await serveProject({ ...ASSETS, ...(text && { "scenes.json": text }) }, { scenes: "scenes.json" });
  const file = join(project.root, "scenes.json");
  const post = (body, type = "application/json") =>
    fetch(`${project.url}?record`, { method: "POST", headers: { "Content-Type": type }, body: JSON.stringify(body) });
  const play = (id, ...parts) => post({ id, device: "", parts: parts.map((files) => ({ files, streamed: [] })) });
  return { ...project, file, post, play, written: async () => JSON.parse(await readFile(file, "utf8")).scenes };
}

test("scene() and the types follow the file and the folder, and outlast a fault in the file", async () => {
  const { root, file, open, warnings } = await serve(scenesOf({ name: "a", files: ["*.png"], streamed: ["a.png"] }));
  const archive = await open();
  expect(archive.scene("a")).toEqual(["b.png", "c.png", "a.png"]);
  expect(() => archive.scene("b")).toThrow(expect.objectContaining({ code: "not-found" }));
  await writeFile(join(root, "game/assets/e.png"), "");
  await eventually(() => expect(archive.scene("a")).toContain("e.png"));

  await writeFile(file, scenesOf({ name: "b", files: ["b.png"] }));
  await eventually(() => expect(archive.scene("b")).toEqual(["b.png"]));
  const types = () => readFile(join(root, "cartouche.d.ts"), "utf8");
  await eventually(async () => expect(await types()).toMatch(/SceneName =\s+\| "b";/));
  await writeFile(file, "{ oops");
  await eventually(() => expect(warnings.at(-1)).toContain("scenes.json:1:3"));
  expect(archive.scene("b")).toEqual(["b.png"]);
});

test("only a page that records writes the file", async () => {
  const { open, written, warnings } = await serve();
  expect(warnings[0]).toContain("?record");
  for (const [device, path] of [
    [undefined, "a.png"],
    ["", "b.png"],
  ]) {
    const archive = await open(device);
    await Promise.all([archive.read(`./${path}`), new Response(archive.stream("d.ogg")).text()]);
    await archive.close();
  }
  expect(await written()).toEqual([{ name: "start", start: true, files: ["b.png"], streamed: ["d.ogg"] }]);
  expect((await open()).scene("start")).toEqual(["b.png", "d.ogg"]);
});

test("a play-through is judged as a whole, and a name that is edited during it stays", async () => {
  const { file, play, written } = await serve(scenesOf({ name: "title", start: true, files: ["a.png", "b.png"] }));
  await play("1", ["a.png", "../outside"]);
  await play("1", ["a.png"], ["b.png"]);
  expect(await written()).toEqual([{ name: "title", start: true, files: ["a.png", "b.png"] }]);
  await writeFile(file, (await readFile(file, "utf8")).replace("title", "menu"));
  await play("1", ["a.png"], ["b.png"], ["c.png"]);
  expect((await written()).map(({ name }) => name)).toEqual(["menu", "c"]);
});

test.each(["{ oops", '{ "from": "manifest.json" }'])("a recording does not replace %s", async (text) => {
  const { file, play } = await serve(text);
  const response = await play("1", ["a.png"]);
  expect([response.ok, await response.text()]).toEqual([false, expect.stringContaining("scenes.json")]);
  expect(await readFile(file, "utf8")).toBe(text);
});

test("what is no recording is refused", async () => {
  const { post, written } = await serve(scenesOf());
  const good = { id: "1", device: "", parts: [{ files: ["a.png"], streamed: [] }] };
  const bad = [post(null), post({ ...good, parts: [{}] }), post({ ...good, device: "a b" }), post(good, "text/plain")];
  expect((await Promise.all(bad)).map(({ status }) => status)).toEqual([400, 400, 400, 400]);
  expect(await written()).toEqual([]);
});

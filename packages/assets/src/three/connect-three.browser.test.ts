import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { gameSite, isLive, ODD_NAMES, sceneSite } from "../testing/game-site.ts";
import { wav } from "../testing/media.ts";
import { CELL, pictureOf, png } from "../testing/pixels.ts";
import { SCENE } from "../testing/scene-pack.ts";
import { connectThree } from "./index.ts";

const renderer = new THREE.WebGLRenderer();
renderer.setSize(2 * CELL, 2 * CELL);
afterAll(() => renderer.dispose());

function screen(object: THREE.Object3D): string {
  renderer.render(new THREE.Scene().add(object), new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
  return pictureOf(renderer.domElement);
}

async function textured(url: string, manager?: THREE.LoadingManager): Promise<string> {
  const map = await new THREE.TextureLoader(manager).loadAsync(url);
  map.magFilter = THREE.NearestFilter;
  return screen(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map })));
}

async function connect(...args: Parameters<typeof connectThree>): Promise<() => void> {
  const disconnect = await connectThree(...args);
  onTestFinished(disconnect);
  return disconnect;
}

/** A square that fills the view: four corners of x, y, z, u, v. */
const corners = new Uint8Array(Float32Array.of(-1, 1, 0, 0, 0, -1, -1, 0, 0, 1, 1, 1, 0, 1, 0, 1, -1, 0, 1, 1).buffer);
const gltf = (bufferUri: string, imageUri: string): string =>
  JSON.stringify({
    asset: { version: "2.0" },
    extensionsUsed: ["KHR_materials_unlit"],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, mode: 5, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, extensions: { KHR_materials_unlit: {} } }],
    textures: [{ source: 0 }],
    images: [{ uri: imageUri }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 4, type: "VEC3", min: [-1, -1, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 12, componentType: 5126, count: 4, type: "VEC2" },
    ],
    bufferViews: [{ buffer: 0, byteLength: 80, byteStride: 20 }],
    buffers: [{ uri: bufferUri, byteLength: 80 }],
  });

test("a folder's textures come from the pack until the undo, and what it lacks from the network", async () => {
  const loose = { "assets/level/a.png": await png("w"), "assets/b.png": await png("b") };
  const { cart, looseRequests } = await gameSite({ "level/a.png": await png("rg/by"), "level/a.bin": corners }, loose);
  const onProgress = vi.fn();
  const disconnect = await connect(cart, "level", { baseUrl: "assets/", onProgress });
  expect(onProgress).toHaveBeenLastCalledWith({ fraction: 1, loadedCount: 2, totalCount: 2 });
  expect([await textured("assets/level/a.png"), await textured("assets/b.png")]).toEqual(["rg/by", "bb/bb"]);
  expect(await looseRequests()).toEqual(["assets/b.png"]);

  const url = THREE.DefaultLoadingManager.resolveURL("assets/level/a.bin");
  expect(await isLive(url)).toBe(true);
  disconnect();
  expect([await isLive(url), await textured("assets/level/a.png")]).toEqual([false, "ww/ww"]);
});

test.each(ODD_NAMES)("a glTF named %s brings its .bin and its ../ texture, escaped or not", async (name) => {
  const { cart, looseRequests } = await gameSite({
    [`models/${name}.gltf`]: gltf(`${name}.bin`, `../textures/${encodeURIComponent(name)}.png`),
    [`models/${name}.bin`]: corners,
    [`textures/${name}.png`]: await png("rg/by"),
  });
  await connect(cart, [`models/${name}.gltf`]);
  const { scene } = await new GLTFLoader().loadAsync(`models/${encodeURIComponent(name)}.gltf`);
  expect([screen(scene), await looseRequests()]).toEqual(["rg/by", []]);
});

test("the game's own manager keeps its URL modifier, and later loads see a mod", async () => {
  const { mounts, mountMod } = await gameSite({ "hd/a.png": await png("g") });
  const manager = new THREE.LoadingManager().setURLModifier((url) => `hd/${url}`);
  await connect(mounts, "hd/a.png", { manager });
  expect(await textured("a.png", manager)).toBe("gg/gg");
  await mountMod({ "hd/a.png": await png("y") });
  await expect.poll(() => textured("a.png", manager), { timeout: 30_000 }).toBe("yy/yy");
});

test("a scene's files, connected one after another, take one request", async () => {
  const { mounts, requestCount } = await sceneSite();
  for (const path of SCENE) await connect(mounts, path);
  expect([await textured(SCENE.at(-1)!), await requestCount()]).toEqual(["gg/gg", 1]);
});

test("a missing or broken file is named, and nothing is connected", async () => {
  const { cart } = await gameSite({ "a.png": await png("g"), "bad.gltf": "{" });
  await expect(connectThree(cart, ["a.png", "b.png", "bad.gltf"])).rejects.toThrow(/2 of 3.*"b.png".*"bad.gltf"/s);
  expect(THREE.DefaultLoadingManager.resolveURL("a.png")).toBe("a.png");
});

/** The binary form, with the corners inside and the picture outside. */
function glb(imageUri: string): Uint8Array<ArrayBuffer> {
  const text = gltf("", imageUri).replace('"uri":"",', "");
  const json = new TextEncoder().encode(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...numbers: number[]) => new Uint8Array(Uint32Array.from(numbers).buffer);
  const header = words(0x4654_6c67, 2, 28 + json.length + corners.length, json.length, 0x4e4f_534a);
  return Uint8Array.from([...header, ...json, ...words(corners.length, 0x4e_4942), ...corners]);
}

test("a .glb brings the picture that lies outside it", async () => {
  const { cart, looseRequests } = await gameSite({ "tile.glb": glb("art//a.png"), "art/a.png": await png("rg/by") });
  await connect(cart, "tile.glb");
  expect(THREE.DefaultLoadingManager.resolveURL("art/a.png")).toMatch(/^(data|blob):/);
  const { scene } = await new GLTFLoader().loadAsync("tile.glb");
  expect([screen(scene), await looseRequests()]).toEqual(["rg/by", []]);
});

test("with no list, and while the pack is opening, any loader gets its files and the manager counts each once", async () => {
  const { cart, looseRequests } = await gameSite(
    { "tile.glb": glb("a.png"), "a.png": await png("rg/by") },
    { "b.png": await png("b") },
  );
  const disconnect = connectThree(new Promise((resolve) => setTimeout(resolve, 50, cart)));
  onTestFinished(disconnect);
  const manager = new THREE.LoadingManager(vi.fn(), vi.fn());
  const image = new THREE.ImageLoader().load("a.png");
  const [{ scene }, ...pictures] = await Promise.all([
    new GLTFLoader().loadAsync("tile.glb"),
    textured("a.png", manager),
    textured("b.png", manager),
  ]);
  expect([screen(scene), ...pictures, await looseRequests()]).toEqual(["rg/by", "rg/by", "bb/bb", ["b.png"]]);
  expect(manager.onLoad).toHaveBeenCalledOnce();
  expect(manager.onProgress).toHaveBeenLastCalledWith(expect.stringMatching(/^[ab].png$/), 2, 2);
  await expect.poll(() => image.width, { timeout: 30_000 }).toBe(2 * CELL);
  disconnect();
  await expect(textured("a.png")).rejects.toBeDefined();
});

test("a file that cannot be read fails its loader, by name", async () => {
  const { cart, site } = await gameSite({ "far.wav": wav(3) });
  onTestFinished(connectThree(cart));
  await site.remove("game.cart");
  await expect(new THREE.FileLoader().loadAsync("far.wav")).rejects.toMatchObject({ path: "far.wav" });
});

test.each([[["jump.wav"]], [[]]])("a late sound's stand-in is decoded in its place, given %j", async (files) => {
  const { cart } = await gameSite({ "jump.wav": wav(1) });
  await connect(Promise.resolve(Object.assign(cart, { standIn: async () => wav(0.25) })), files);
  expect((await new THREE.AudioLoader().loadAsync("jump.wav")).duration).toBeCloseTo(0.25);
});

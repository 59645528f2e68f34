import { buildCart, openCart } from "@cartouche/archive";
import { expect, test } from "vitest";
import { findDataPictures } from "./find-data-pictures.ts";

const GLTF = JSON.stringify({
  materials: [
    {
      pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicRoughnessTexture: { index: 1 } },
      emissiveTexture: { index: 0 },
      extensions: { KHR_materials_volume: { thicknessTexture: { index: 2 } } },
    },
  ],
  textures: [{ source: 2 }, { source: 1 }, { source: 0 }],
  images: [{ uri: "b%20c.png" }, { uri: "../maps/a.png" }, { uri: "colour.png" }],
});

function glb(json) {
  const file = Buffer.from(`glTF............JSON${json}BIN\0 and so on`);
  file.writeUInt32LE(json.length, 12);
  return file;
}

const THREE = {
  materials: [{ map: "t0", normalMap: "t1", aoMap: "t2" }],
  textures: [0, 1, 2].map((i) => ({ uuid: `t${i}`, image: `i${i}` })),
  images: ["colour.png", "a.png", "b c.png"].map((url, i) => ({ uuid: `i${i}`, url })),
};
const BABYLON = {
  materials: [
    { diffuseTexture: { name: "colour.png" }, bumpTexture: { name: "a.png" }, metallicTexture: { url: "b c.png" } },
  ],
};

test.each([
  ["model.gltf", GLTF],
  ["with-a-mark.gltf", `\ufeff${GLTF}`],
  ["model.GLB", glb(GLTF)],
  ["model.mtl", "map_Kd colour.png\r\nmap_Bump -bm 0.5 ..\\maps\\A.PNG\r\n\tmap_Ns b c.png\r\n"],
  ["three.json", JSON.stringify(THREE)],
  ["scene.babylon", JSON.stringify(BABYLON)],
  ["pack.json", '{"files":[{"url":"colour.png","normalMap":"a.png"},{"normalMap":{"url":"b c.png"}}]}'],
  ["spine.atlas", "a.png\r\n\tsize: 8, 8\r\n\tpma: true\r\nhead\r\n\r\nb c.png\r\n\tpma: true\r\n"],
  ["spine.atlas.txt", "\na.png\npma:true\n\nb c.png\npma:true\n"],
  ["a.plist", "<key>premultiplyAlpha</key>\n<true/><key>textureFileName</key><string>b c.png</string>"],
])("%s tells data from colour", async (path, content) => {
  const isData = await findDataPictures(await openCart(await buildCart([[path, content]])), {});
  expect(["maps/a.png", "b c.png", "colour.png"].map(isData)).toEqual([true, true, false]);
});

test("files that are damaged, or speak of colours alone, name no data", async () => {
  const files = {
    "cut.gltf": GLTF.slice(0, 99),
    "short.glb": "glTF",
    "long.glb": glb(GLTF).fill(0xff, 12, 16),
    "odd.json": '{"normalTexture":{"index":0},"textures":[null],"images":7,"bumpMap":null}',
    "straight.atlas": "a.png\npma: false",
    "button.json": '{"normal":"a.png","pressed":"b.png"}',
  };
  const isData = await findDataPictures(await openCart(await buildCart(Object.entries(files))), {});
  expect(isData("a.png")).toBe(false);
});

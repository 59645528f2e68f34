import { posix } from "node:path";
import { decodeJson, objectsIn, stringsIn } from "./loose-json.ts";
import type { Finder } from "./reference.ts";
import { isExternal, resolveUrl } from "./urls.ts";

/** A `.glb` has a header of 12 bytes, then the length and the type of its JSON. */
const GLB_JSON_OFFSET = 20;

/** The buffers and pictures that a glTF model does not embed. */
export const findInGltf: Finder = ({ path, bytes, files }) => {
  const { buffers, images } = decodeJson(jsonOf(bytes));
  const urls = stringsIn([...objectsIn(buffers), ...objectsIn(images)], "uri").filter((url) => !isExternal(url));
  return { references: urls.map((url) => ({ path: resolveUrl(posix.dirname(path), url, files), role: "needed" })) };
};

function jsonOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length < GLB_JSON_OFFSET || new TextDecoder().decode(bytes.subarray(0, 4)) !== "glTF") return bytes;
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true);
  return bytes.subarray(GLB_JSON_OFFSET, GLB_JSON_OFFSET + length);
}

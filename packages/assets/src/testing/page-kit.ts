// What the tests of the script-tag files use inside their pages, as the global `kit`.
export { buildCart } from "@cartouche/archive";
export { EditableArchive } from "./editable-archive.ts";
export { squareFont, wav } from "./media.ts";
export { atlasJson, pictureOf, png } from "./pixels.ts";

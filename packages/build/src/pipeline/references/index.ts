export { findReferences } from "./find-references.ts";
export { isLfsPointer, mayBeLfsPointer } from "./lfs-pointer.ts";
export { mayNameFiles } from "./recognize.ts";
export type { Files, Kind, Naming, Reference } from "./reference.ts";

export { findReferences } from "./find-references.ts";
export { mayNameFiles, recognizeMap } from "./recognize.ts";
export type { FileLookup, Kind, Reference, Referrer } from "./reference.ts";

/**
 * What Cartouche's own build tools share with this package. It is no part of the public API, and may change in any
 * release.
 *
 * @module
 */
export { override, overrideAccessor, overrideConstructor } from "../adapter/override.ts";
export { shouldStream } from "../adapter/should-stream.ts";
export { SOUND_TABLE_PATH, type SoundEntry, type SoundShape, type SoundTable } from "../late-sounds/sound-table.ts";
export { connectRelease, type ReleaseConnection } from "../service-worker/release/connect-release.ts";
export type { ReleaseManifest } from "../service-worker/release/release.ts";
export { type Sharing, serveReleases } from "../service-worker/release/serve-releases.ts";

/**
 * Lets a game's loader finish before its sounds have arrived.
 *
 * @module
 */
export { type LateSoundsOptions, withLateSounds } from "./with-late-sounds.ts";

/**
 * Draws a tile map on a 2D canvas, on a page or in a worker.
 *
 * @module
 */
export { loadMapImages, type MapImagesOptions } from "./load-map-images.ts";
export { type DrawOptions, MapRenderer, type Viewpoint } from "./map-renderer.ts";
export type { Context2D } from "./surface.ts";
export type { MapImages } from "./tint-cache.ts";

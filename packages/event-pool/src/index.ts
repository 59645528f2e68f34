/**
 * Typed events that a game fires at any moment and handles at one point in its frame.
 *
 * ```ts
 * import { EventManager } from "@cartouche/event-pool";
 *
 * const events = new EventManager<{ ate: number }>();
 * events.subscribe("ate", (points) => console.log(`+${points}`));
 * events.fire("ate", 10);
 * events.update();
 * ```
 *
 * @module
 */
export { EventManager, EventPool, type SubscribeOptions } from "./event-pool.ts";
export { EventPoolError, type EventPoolErrorCode } from "./event-pool-error.ts";
export type { EventPoolOptions } from "./event-pool-options.ts";
export { EventPoolMode } from "./event-pool-options.ts";
export { ObjectPool } from "./object-pool.ts";

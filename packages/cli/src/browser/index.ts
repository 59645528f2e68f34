/**
 * Loads a finished game in the installed browser.
 *
 * ```ts
 * const host = await openHost(await openGame("dist"));
 * const { firstScreenMs, errors } = await withPage(host, {}, (page) => visit(page, host));
 * host.close();
 * ```
 *
 * @module
 */
export { allowHostOption } from "./allow-host.ts";
export { type Frame, frameAt } from "./film.ts";
export { findBrowser, HOW_TO_GET_A_BROWSER } from "./find-browser.ts";
export { type Host, type HostOptions, openHost } from "./host.ts";
export { type BrowserOptions, withPage } from "./launch.ts";
export type { LinkShape } from "./link.ts";
export { openGame } from "./open-game.ts";
export { type Visit, type VisitOptions, type VisitRequest, visit } from "./visit.ts";

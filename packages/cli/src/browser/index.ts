/**
 * Loads a finished game in the installed browser.
 * `openGame` reads it, `openHost` serves it, `withPage` starts the browser, and `visit` finds the first screen.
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

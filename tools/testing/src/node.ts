export { chromiumArgs, findChromium, findProgram, launchChromium } from "./chromium.ts";
export { startHost } from "./host/start-host.ts";
export { installBuilt } from "./install-built.ts";
export { bunPath, denoPath, repositoryRoot } from "./runtimes.ts";
export { temporaryFolder } from "./temporary-folder.ts";
export { usePages } from "./use-pages.ts";

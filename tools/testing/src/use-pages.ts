import type { Browser, BrowserContextOptions, Page } from "playwright";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** Starts Chromium for a test file. Each page that the result opens has storage of its own, until the test ends. */
export function usePages(extraArgs?: string[]): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(extraArgs);
  });
  afterAll(() => browser.close());

  return async (options) => {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    return context.newPage();
  };
}

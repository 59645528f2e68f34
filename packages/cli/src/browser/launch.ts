import process from "node:process";
import type { LaunchOptions, Page } from "playwright-core";
import { CommandError } from "../command-error.ts";
import { certificate, HOST_NAME } from "./certificate.ts";
import { findBrowser, HOW_TO_GET_A_BROWSER } from "./find-browser.ts";
import { lacking } from "./optional.ts";

/** Small, since a machine without a graphics card draws every pixel in software. */
export const VIEWPORT = { width: 1024, height: 640 } as const;

export interface BrowserOptions {
  /** Outside hosts that the page may reach. Requests to any other are stopped inside the browser. */
  readonly allowedHosts?: readonly string[];
  /** A folder that keeps the caches for a later visit. By default the profile is new, and is thrown away. */
  readonly profile?: string;
  /** Closes the browser. */
  readonly signal?: AbortSignal;
}

/** Starts the installed browser, whose only way out is to the host, for as long as `use` takes. */
export async function withPage<T>(
  host: { readonly port: number },
  { allowedHosts = [], profile = "", signal }: BrowserOptions,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const options = await launchOptions([
    `MAP ${HOST_NAME} 127.0.0.1:${host.port}`,
    ...allowedHosts.map((name) => `EXCLUDE ${name}`),
  ]);
  const { chromium } = await import("playwright-core").catch(lacking("playwright-core"));
  const context = await chromium.launchPersistentContext(profile, { ...options, viewport: VIEWPORT }).catch((cause) => {
    const details = String(Object(cause).message)
      .split("\n")
      .filter((line, i) => i === 0 || line.includes("[err]"));
    throw new CommandError("input", `Cannot start ${options.executablePath}`, { cause, details: details.slice(0, 6) });
  });
  const close = (): Promise<void> => context.close().catch(() => {});
  signal?.addEventListener("abort", close);
  try {
    signal?.throwIfAborted();
    return await use(context.pages()[0] ?? (await context.newPage()));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", close);
    await close();
  }
}

/** How Playwright is to start the browser. It resolves no name or address but by these rules of Chromium's. */
export async function launchOptions(resolverRules: readonly string[]): Promise<LaunchOptions & { args: string[] }> {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new CommandError("input", "Found no Chrome, Chromium or Edge", { details: HOW_TO_GET_A_BROWSER });
  }
  return {
    executablePath,
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    args: [
      `--host-resolver-rules=${[...resolverRules, "MAP * ~NOTFOUND"].join(",")}`,
      // A proxy and WebRTC would each go round those rules.
      "--no-proxy-server",
      "--webrtc-ip-handling-policy=disable_non_proxied_udp",
      "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
      "--disable-quic",
      // Merely ignoring certificate errors would turn the HTTP cache off.
      `--ignore-certificate-errors-spki-list=${(await certificate()).fingerprint}`,
      "--enable-unsafe-swiftshader",
    ],
  };
}

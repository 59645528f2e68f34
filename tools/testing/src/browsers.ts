// The browsers as Debian ships them, started on a URL with no driver. Playwright drives only a Firefox and a WebKit of
// its own, and it slows Chromium down by listening to every request.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromiumArgs, findHeadlessChromium, findProgram } from "./chromium.ts";

export type BrowserName = "chromium" | "firefox" | "webkit";

const FIREFOX_PREFERENCES = {
  "media.autoplay.default": 0,
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "dom.max_script_run_time": 0,
  // Nothing may go round the proxy.
  "network.proxy.type": 1,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
};

/** Each browser's arguments. They call home, so all but loopback goes to a proxy that hangs up. */
const ARGUMENTS: Record<BrowserName, (home: string, proxyPort: number) => string[]> = {
  chromium: (home, proxyPort) => [
    ...chromiumArgs,
    "--headless",
    "--mute-audio",
    "--disable-dev-shm-usage",
    "--password-store=basic",
    "--use-mock-keychain",
    `--user-data-dir=${home}`,
    `--proxy-server=127.0.0.1:${proxyPort}`,
    // Chromium does not start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ],
  firefox(home, proxyPort) {
    const ports = { "network.proxy.http_port": proxyPort, "network.proxy.ssl_port": proxyPort };
    const lines = Object.entries({ ...FIREFOX_PREFERENCES, ...ports }).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["--no-remote", "--profile", home];
  },
  webkit: (_, proxyPort) => [
    "--autoplay-policy=allow",
    `--proxy=http://127.0.0.1:${proxyPort}`,
    "--ignore-host=localhost",
    "--ignore-host=127.0.0.1",
  ],
};

const ON_A_DISPLAY = ["xvfb-run", "--auto-servernum"];
/** Firefox's audio clock stands still unless there is a sound card, so it gets one that plays to nowhere. */
const WITH_A_SOUND_CARD = [
  "sh",
  "-c",
  `export PULSE_SERVER="unix:$HOME/pulse"
   pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L "module-native-protocol-unix socket=$HOME/pulse" &
   exec "$0" "$@"`,
];
const PREFIXES = { chromium: [], firefox: [...WITH_A_SOUND_CARD, ...ON_A_DISPLAY], webkit: ON_A_DISPLAY };

/** The browser's program, if it is installed. Firefox and WebKit also need a virtual display, for WebGL. */
export function findBrowser(browser: BrowserName): string | undefined {
  if (browser === "chromium") return findHeadlessChromium();
  if (!findProgram("xvfb-run")) return undefined;
  if (browser === "firefox" && !findProgram("pulseaudio")) return undefined;
  if (browser === "firefox") return process.env.CARTOUCHE_FIREFOX ?? findProgram("firefox-esr", "firefox");
  const candidates = readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder, "webkit2gtk-4.1/MiniBrowser"));
  return process.env.CARTOUCHE_WEBKIT ?? candidates.find(existsSync);
}

/** Shows a page in a browser with a new profile, and gives the function that closes it. */
export async function openBrowser(browser: BrowserName, url: string): Promise<() => Promise<void>> {
  const program = findBrowser(browser);
  if (!program) throw new Error(`Cannot run ${browser}: see .ci/install-programs for what it needs`);
  const home = await mkdtemp(join(tmpdir(), `cartouche-${browser}-`));
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  const args = ARGUMENTS[browser](home, (proxy.address() as AddressInfo).port);
  const command = [...PREFIXES[browser], program, ...args, url];
  const child = spawn(command[0]!, command.slice(1), {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:" },
    stdio: ["ignore", "pipe", "pipe"],
    // A group of its own, so that the display and the browser's helpers end with it.
    detached: true,
  });
  const stop = (): void => void process.kill(-child.pid!);
  process.once("exit", stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "exit").then(([status]) => {
    process.off("exit", stop);
    if (status) console.error(`${browser} ended with status ${status}:\n${output}`);
  });

  return async () => {
    if (child.exitCode === null) stop();
    await ended;
    proxy.close();
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

import { spawn } from "node:child_process";
import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "@cartouche/testing/node";
import { type Browser, chromium } from "playwright";
import { certificate } from "../../../../packages/cli/src/browser/certificate.ts";
import { launchOptions } from "../../../../packages/cli/src/browser/launch.ts";
import { type LinkShape, openLink } from "../../../../packages/cli/src/browser/link.ts";
import { scratchFolder } from "./scratch-folder.ts";

export interface Traffic {
  requests: number;
  /** Towards the browser, with HTTP/2's and TLS's own. */
  bytes: number;
  /** Those that have ended. */
  replies: { path: string; bodyBytes: number }[];
}

export interface Server {
  /** Ends in a slash. */
  readonly url: string;
  /** What has passed since the last call. */
  takeTraffic(): Traffic;
  close(): void;
}

/** The browser as `cartouche measure` starts it: it trusts `serve`'s key, and reaches nothing but loopback. */
export async function launchChromium(extraArgs: string[] = []): Promise<Browser> {
  const options = await launchOptions(["EXCLUDE 127.0.0.1", "EXCLUDE localhost"]);
  return chromium.launch({ ...options, args: [...options.args, ...extraArgs] });
}

/** Serves folders, by URL prefix such as `/` or `/loose/`, with nginx over HTTP/2 and TLS, behind a shaped link. */
export async function serve(
  folders: Record<string, string>,
  options: Partial<LinkShape> & { ignoreRange?: boolean } = {},
): Promise<Server> {
  const { roundTripMs = 50, bitsPerSecond = 20e6, ignoreRange = false } = options;
  const { key, cert } = await certificate();
  const home = scratchFolder(Object.entries({ key, cert }));
  const [socket, log] = [join(home, "socket"), join(home, "access.log")];
  writeFileSync(join(home, "nginx.conf"), configuration(folders, socket, ignoreRange));

  const program = findProgram("nginx") ?? "/usr/sbin/nginx";
  const nginx = spawn(program, ["-p", home, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  process.on("exit", () => nginx.kill());
  while (!existsSync(socket)) {
    if (nginx.exitCode !== null) throw new Error(`nginx exited with status ${nginx.exitCode}`);
    await sleep(10);
  }

  const link = await openLink({ path: socket }, { roundTripMs, bitsPerSecond });
  return {
    url: `https://127.0.0.1:${link.port}/`,
    takeTraffic() {
      const lines = readFileSync(log, "utf8").matchAll(/^(\d+) (.*)$/gm);
      const replies = Array.from(lines, ([, bodyBytes, path]) => ({ path: path!, bodyBytes: Number(bodyBytes) }));
      const traffic = { requests: replies.length, bytes: link.downstream.bytes, replies };
      truncateSync(log);
      link.downstream.bytes = 0;
      return traffic;
    },
    close() {
      link.close();
      nginx.kill();
    },
  };
}

function configuration(folders: Record<string, string>, socket: string, ignoreRange: boolean): string {
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`);
  const locations = Object.entries(folders).map(([prefix, folder]) => `location ${prefix} { alias "${folder}/"; }`);
  return `
    daemon off; master_process off; pid nginx.pid;
    events {}
    http {
      ${temporaryPaths.join(" ")}
      log_format replies '$body_bytes_sent $uri';
      access_log access.log replies;
      types { text/html html; text/javascript js; application/json json; image/png png; image/jpeg jpg; }
      default_type application/octet-stream;
      keepalive_requests 1000000;
      server {
        listen unix:${socket} ssl http2;
        ssl_protocols TLSv1.3;
        ssl_certificate cert;
        ssl_certificate_key key;
        add_header Cache-Control no-cache;
        ${ignoreRange ? "max_ranges 0;" : ""}
        ${locations.join("\n")}
      }
    }`;
}

import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { CommandError } from "../command-error.ts";
import { quote } from "../terminal/format.ts";

/** The build without windows comes first: it has the same engine, at half the processor time. */
const PROGRAMS = [
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
];

/** For the details of an error, when `findBrowser` finds none. */
export const HOW_TO_GET_A_BROWSER: readonly string[] = [
  "Install Chrome (google.com/chrome), Edge or Chromium. On Debian: sudo apt install chromium",
  "If one is installed in an unusual place, set CARTOUCHE_CHROMIUM to the path of its program.",
];

/** The program that `CARTOUCHE_CHROMIUM` names, or else the installed Chrome, Chromium or Edge, if there is one. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env, platform = process.platform): string | undefined {
  const onPath = (name: string): string[] => (env.PATH?.split(delimiter) ?? []).map((folder) => join(folder, name));
  const named = env.CARTOUCHE_CHROMIUM;
  if (!named) return [...usualPlaces(env, platform), ...PROGRAMS.flatMap(onPath)].find(isFile);
  const found = [named, ...onPath(named)].find(isFile);
  if (!found) throw new CommandError("input", `CARTOUCHE_CHROMIUM is ${quote(named)}, which is not a program's file`);
  return found;
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((name) =>
      ["/", env.HOME ?? homedir()].map((root) => join(root, "Applications", `${name}.app/Contents/MacOS`, name)),
    );
  }
  if (platform !== "win32") return [];
  const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].filter((root) => root !== undefined);
  return [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ].flatMap((path) => roots.map((root) => join(root, path)));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

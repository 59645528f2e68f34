import { readFile } from "node:fs/promises";
import type { OfflineSettings, RecordingSettings, WrappedSettings } from "../client/internal.ts";
import { literal } from "../pipeline/index.ts";

interface Settings {
  "recording-script": RecordingSettings;
  "wrapped-script": WrappedSettings;
  "late-sounds-script": WrappedSettings;
  "offline-script": OfflineSettings;
}

/** The text of a script that `wrap` or `record` adds to a page, with its settings. */
export async function pageScript<Name extends keyof Settings>(name: Name, settings: Settings[Name]): Promise<string> {
  // Only a signed game gets the code for keys.
  const file = "publicKey" in settings && settings.publicKey ? `signed-${name}.js` : `${name}.js`;
  return `((SETTINGS) => {\n${await readBundled(file)}})(${literal(settings)});\n`;
}

/** The licences of the code in those scripts. */
export function pageScriptLicenses(): Promise<string> {
  return readBundled("cartouche.licenses.txt");
}

function readBundled(name: string): Promise<string> {
  return readFile(new URL(`../../dist/${name}`, import.meta.url), "utf8");
}

// The classic script that notes what a game reads, for `wrap` and `record`.
// The build bundles it as dist/recording-script.js.
import { connectPage } from "@cartouche/assets/page";
import { LiveArchive } from "./live-archive.ts";
import type { Recording } from "./protocol.ts";
import { deviceToRecord, fileReader, Recorder, recorderFor } from "./recorder.ts";
import { RECORDING_URL, type RecordingSettings, TAKE_RECORDING } from "./wrap-settings.ts";

declare const SETTINGS: RecordingSettings;

const { src } = document.currentScript as HTMLScriptElement;
const endpoint = new URL(RECORDING_URL, src).href;
const hostFetch = fetch;

/** Plays the part of the dev server, with a host that has only files. */
async function fetchFile(url: string): Promise<Response> {
  const { path, offset, length } = Object.fromEntries(new URL(url).searchParams);
  if (path === undefined) return new Response(JSON.stringify({ files: SETTINGS.files }));
  const last = length === "Infinity" ? "" : Number(offset) + Number(length) - 1;
  if (length === "0") return new Response();
  const headers = offset === "0" && last === "" ? undefined : { Range: `bytes=${offset}-${last}` };
  return hostFetch(endpoint + path.split("/").map(encodeURIComponent).join("/"), { headers });
}

function heldRecorder(): Recorder {
  let last: Recording | undefined;
  const recorder = new Recorder("", async (recording) => (last = recording), fileReader(endpoint, fetchFile));
  Object.assign(globalThis, { [TAKE_RECORDING]: () => recorder.flush().then(() => last) });
  return recorder;
}

// What a frame asks for counts as going round the pack: it would take a download of its own.
if (window === top) {
  const device = deviceToRecord() ?? (matchMedia("(pointer: coarse)").matches ? "phone" : "");
  const recorder = SETTINGS.isPosted ? recorderFor(endpoint, device, fetchFile) : heldRecorder();
  const files = LiveArchive.open(endpoint, () => () => {}, { fetch: fetchFile }, recorder);
  connectPage(files, { baseUrl: new URL("./", src) });
}

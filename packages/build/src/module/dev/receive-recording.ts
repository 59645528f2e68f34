import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { RecordedPart, Recording } from "../../client/internal.ts";

const MAX_BYTES = 8 << 20;
const MAX_PARTS = 1000;

/** The recording that a page posted. Anything else is a `RangeError`. */
export async function receiveRecording(request: IncomingMessage): Promise<Recording> {
  // A page of another site can post plain text unasked, but not JSON.
  if (request.method !== "POST" || request.headers["content-type"] !== "application/json") {
    throw new RangeError("a recording must be posted as JSON");
  }
  if (!(Number(request.headers["content-length"]) <= MAX_BYTES)) {
    throw new RangeError(`a recording may have ${MAX_BYTES} bytes at most`);
  }
  const {
    id,
    device,
    parts,
    sounds = { late: [], needed: [] },
    readBack = [],
  } = Object(await text(request).then(JSON.parse).catch(ignore));
  if (
    typeof id !== "string" ||
    !Array.isArray(parts) ||
    !parts.every(isPart) ||
    !arePaths(sounds?.late, sounds?.needed, readBack)
  ) {
    throw new RangeError("this is no recording");
  }
  if (parts.length > MAX_PARTS) throw new RangeError(`a recording may have ${MAX_PARTS} parts at most`);
  if (typeof device !== "string" || !/^[\w.-]{0,40}$/.test(device)) {
    throw new RangeError("a device's name may have up to 40 letters, digits, dots, - and _");
  }
  return { id, device, parts, sounds, readBack };
}

function isPart(part: Partial<RecordedPart> | null): part is RecordedPart {
  return arePaths(part?.files, part?.streamed);
}

function arePaths(...lists: unknown[]): boolean {
  return lists.every((paths) => Array.isArray(paths) && paths.every((path) => typeof path === "string"));
}

function ignore(): void {}

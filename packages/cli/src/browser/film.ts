import { Buffer } from "node:buffer";
import type { CDPSession } from "playwright-core";
import { VIEWPORT } from "./launch.ts";

export const FRAME_WIDTH = 320;
export const FRAME_HEIGHT = (FRAME_WIDTH * VIEWPORT.height) / VIEWPORT.width;
/** Of the frames in each such span, the film keeps the last. */
const SPAN_MS = 50;

/** What the page showed from this time until the next frame's. */
export interface Frame {
  /** From the start of the navigation. */
  readonly ms: number;
  readonly jpeg: Uint8Array;
}

/** Films a page, into an array that grows. Each frame differs from the one before. */
export async function startFilm(session: CDPSession, startedAt: () => number): Promise<Frame[]> {
  const frames: Frame[] = [];
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    const ms = Math.max(0, Math.round((metadata.timestamp ?? Date.now() / 1000) * 1000 - startedAt()));
    const [last, jpeg] = [frames.at(-1), Buffer.from(data, "base64")];
    // Frames are encoded side by side, so one may overtake another.
    if (last && (ms < last.ms || jpeg.equals(last.jpeg))) return;
    if (last && Math.floor(last.ms / SPAN_MS) === Math.floor(ms / SPAN_MS)) frames.pop();
    frames.push({ ms, jpeg });
  });
  const size = { maxWidth: FRAME_WIDTH, maxHeight: FRAME_HEIGHT };
  await session.send("Page.startScreencast", { format: "jpeg", quality: 70, ...size });
  return frames;
}

/** What the page showed at this time. */
export function frameAt(frames: readonly Frame[], ms: number): Frame | undefined {
  return frames.findLast((frame) => frame.ms <= ms);
}

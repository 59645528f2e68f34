import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Link } from "./link.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

/** 1,000 bytes a millisecond. */
const newLink = () => new Link({ mbits: 8, roundTripMs: 100 }, new AbortController().signal);

test("replies come a round trip late, and share the bandwidth", async () => {
  const link = newLink();
  link.carry("music", new Uint8Array(900_000));
  link.carry("picture", new Uint8Array(100_000));
  await vi.advanceTimersByTimeAsync(99);
  expect(link.receivedBytes).toBe(0);
  await vi.advanceTimersByTimeAsync(501);
  expect(link.receivedBytes).toBeGreaterThan(490_000);
  expect(link.receivedBytes).toBeLessThanOrEqual(500_000);
  expect(link.idleSinceMs).toBeUndefined();
  await vi.advanceTimersByTimeAsync(600);
  expect(link.transfers.map(({ doneMs }) => Math.round(doneMs! / 50) * 50)).toEqual([1100, 300]);
  expect(link.receivedBytes).toBe(1_000_000);
});

test("a page that was busy finds that each reply had its turns meanwhile", async () => {
  const link = newLink();
  link.carry("music", new Uint8Array(900_000));
  link.carry("picture", new Uint8Array(100_000));
  const now = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 5000);
  await vi.advanceTimersToNextTimerAsync();
  now.mockRestore();
  expect(link.transfers.map(({ doneMs }) => Math.round(doneMs! / 50) * 50)).toEqual([1100, 300]);
});

test("a gzipped reply costs its size on the link, and arrives whole", async () => {
  const link = newLink();
  const body = Uint8Array.from({ length: 300_001 }, (_, index) => index % 251);
  const reader = link.carry("map", body, 20_000).getReader();
  await vi.advanceTimersByTimeAsync(125);
  expect(link.receivedBytes).toBe(20_000);
  const chunks: Uint8Array[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  expect(chunks.map((chunk) => chunk.join()).join()).toBe(body.join());
});

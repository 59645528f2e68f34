import type { Archive, Cart } from "@cartouche/archive";
import { fileResponse, type ResponseOptions } from "../adapter/file-response.ts";
import { readError } from "../load-errors.ts";

/** A lone request hardly waits. The longer a burst has run, the longer a pause it takes to end it. */
const quietMs = (count: number): number => Math.min(2 * count, 40);
const MAX_WAIT_MS = 1000;

/** The requests that are waiting for each other, and the packs in which one of them has found a file to be missing. */
let burst: { count: number; stale: Set<Cart>; ended: Promise<unknown> } | undefined;

/**
 * Answers with a file of an archive. A page's burst of requests reaches a worker one task at a time, and an archive
 * merges only the reads of one task, so they all wait until no more come.
 */
export async function archiveReply(
  archive: Archive,
  path: string,
  request: Request,
  options: ResponseOptions = {},
): Promise<Response> {
  burst ??= { count: 0, stale: new Set(), ended: Promise.resolve().then(endBurst) };
  burst.count++;
  if ((archive as Partial<Cart>).missingBytes?.([path])) burst.stale.add(archive as Cart);
  await burst.ended;
  return fileResponse(archive, path, request, options);
}

async function endBurst(): Promise<void> {
  const own = burst!;
  const deadline = performance.now() + MAX_WAIT_MS;
  for (let seen = -1; seen !== own.count && performance.now() < deadline; ) {
    seen = own.count;
    await new Promise((resolve) => setTimeout(resolve, quietMs(seen)));
  }
  burst = undefined;
  // A page may have cached the file since the pack was opened here. Any prefetch lists the storage anew.
  await Promise.allSettled(Array.from(own.stale, (cart) => cart.prefetch([])));
}

/** What a request gets for a file that cannot be given: 502, with the error's code as its status text. */
export function errorReply({ url }: Request, error: unknown): Response {
  const { code } = Object(error);
  const statusText = typeof code === "string" ? code : "network";
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  return new Response(`${statusText}: ${readError(url, error).message}`, { status: 502, statusText, headers });
}

export function changedError(): Error {
  return Object.assign(new Error("the game was updated while this page was open. Reload it"), { code: "changed" });
}

export function isChanged(error: unknown): boolean {
  return Object(error).code === "changed";
}

/** The reply for a request that may belong to any of several releases. It is `changed` unless they have the same file. */
export async function commonReply(request: Request, replies: readonly Promise<Response>[]): Promise<Response> {
  const all = await Promise.all(replies);
  if (all.length === 1) return all[0]!;
  const failed = all.find(({ status }) => status === 502);
  if (failed) return failed;
  const digestOf = async (reply: Response): Promise<string> =>
    new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.clone().arrayBuffer())).join();
  return new Set(await Promise.all(all.map(digestOf))).size === 1 ? all[0]! : errorReply(request, changedError());
}

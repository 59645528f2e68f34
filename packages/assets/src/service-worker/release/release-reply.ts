import type { Archive, ReadOptions } from "@cartouche/archive";
import { fileResponse } from "../../adapter/file-response.ts";
import { PackUrls } from "../../adapter/pack-urls.ts";
import { archiveReply, errorReply, isChanged } from "../replies.ts";
import { checkCurrent } from "./kept-files.ts";
import type { KnownReleases } from "./known-releases.ts";
import { fileAt, type Release, type SiteFile } from "./release.ts";

/** A file is checked whole before a page gets it. For a larger one, that would hold up a loading bar or a video. */
const MAX_CHECKED_BYTES = 4 << 20;

/** Answers with a release's own file, or says why it cannot. What is no part of the release comes from the network. */
export async function releaseReply(releases: KnownReleases, release: Release, request: Request): Promise<Response> {
  const file = fileAt(release, request.url);
  const urls = new PackUrls(release.pack.baseUrl);
  try {
    if (file) return await siteFileReply(releases, release, file, request);
    if (!urls.covers(request.url)) return fetch(request);
    const cart = await releases.openPack(release).catch((error: Error) => error);
    if (cart instanceof Error) {
      reportError(cart);
      // The URL may be none of the pack's.
      const response = await hostReply(release, request);
      return response.ok || Object(cart).code !== "network" ? response : errorReply(request, cart);
    }
    const path = urls.find(request.url, cart);
    return path ? await archiveReply(cart, path, request) : fetch(request);
  } catch (error) {
    // A file of the site fails as it would without a worker.
    return file && !isChanged(error) ? Response.error() : errorReply(request, error);
  }
}

async function siteFileReply(
  releases: KnownReleases,
  release: Release,
  file: SiteFile,
  request: Request,
): Promise<Response> {
  const { files } = releases;
  const exact = async (): Promise<Response | undefined> => {
    const kept = await files.get(release, file, "exact");
    return kept && keptReply(kept, file, request);
  };
  const kept = await exact();
  if (kept) return kept;
  const altered = await files.get(release, file, "altered");
  const isChecked = !altered && file.size <= MAX_CHECKED_BYTES;
  if (isChecked) await files.keep(release, file).catch((error) => isChanged(error) && Promise.reject(error));
  try {
    const reply = (await exact()) ?? (await hostReply(release, request));
    if (altered && file.size <= MAX_CHECKED_BYTES) files.recheck(release, file);
    return reply;
  } catch (error) {
    if (altered) {
      if (isChanged(error)) await releases.fetchLatest(release.id).catch(() => {});
      const own = await files.getAltered(release, file);
      return own ? keptReply(own, file, request) : Promise.reject(error);
    }
    if (isChecked || !isChanged(error)) throw error;
    // The host's new release may have the same file.
    await files.keep(release, file);
    return (await exact()) ?? Promise.reject(error);
  }
}

/** What the host gives, provided that it still has this release once its reply has begun. */
async function hostReply(release: Release, { url, method, headers }: Request): Promise<Response> {
  const response = await fetch(url, { method, headers, cache: "no-cache" });
  await checkCurrent(release).catch((error) => {
    response.body?.cancel();
    throw error;
  });
  return response.redirected ? new Response(response.body, response) : response;
}

/** A media element seeks only in a file whose ranges are answered. */
async function keptReply(kept: Response, { path }: SiteFile, request: Request): Promise<Response> {
  if (request.method === "GET" && !request.headers.has("Range")) return kept;
  const blob = await kept.blob();
  const part = ({ offset = 0, length = blob.size }: ReadOptions = {}): Blob => blob.slice(offset, offset + length);
  const archive: Pick<Archive, "stat" | "read" | "stream"> = {
    stat: () => ({ path, size: blob.size }),
    read: async (_, range) => new Uint8Array(await part(range).arrayBuffer()),
    stream: (_, range) => part(range).stream(),
  };
  return fileResponse(archive as Archive, path, request, {});
}

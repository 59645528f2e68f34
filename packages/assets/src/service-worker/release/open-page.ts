import { NO_RELEASE, type OpenPages } from "../open-pages.ts";
import { HOST_TIMEOUT_MS, within } from "../waiting.ts";
import type { FetchEvent } from "../worker-scope.ts";
import type { KnownReleases } from "./known-releases.ts";
import { fileAt, isHtml, releaseIdIn } from "./release.ts";

/** A page's HTML, and the id of its release. There is none for a page that does not name one. */
type Page = [response: Response, release?: string];

/**
 * Answers for a page that is opening, and so settles its release. The host is asked first, so a deploy shows at the
 * next visit. If it fails or is slow, the page is that of the release which plays offline.
 */
export async function openPage(event: FetchEvent, releases: KnownReleases, pages: OpenPages): Promise<Response> {
  const { request } = event;
  const asking = fetch(request);

  async function fromHost(): Promise<Page | undefined> {
    const response = await asking;
    if (response.status >= 400) return undefined;
    const id = isHtml(response) && releaseIdIn(await startOf(response.clone()));
    if (!id) return [response];
    // A page that breaks off is no better than none.
    await response.clone().blob();
    const release = await releases.find(id);
    const file = release && fileAt(release, request.url);
    if (file?.role === "page")
      event.waitUntil(releases.files.putPage(release!, file, response.clone()).catch(() => {}));
    return [response, release?.id ?? NO_RELEASE];
  }

  async function fromStorage(): Promise<Page | undefined> {
    const release = await releases.chooseOffline();
    const file = release && fileAt(release, request.url);
    if (!file) return undefined;
    const kept =
      (await releases.files.get(release, file, "exact")) ?? (await releases.files.get(release, file, "altered"));
    return kept && [kept, release.id];
  }

  const hostPage = fromHost().catch(() => undefined);
  event.waitUntil(hostPage);
  const [response, release] = (await within(HOST_TIMEOUT_MS, hostPage)) ??
    (await fromStorage()) ??
    (await hostPage) ?? [await asking, NO_RELEASE];
  if (release !== undefined && event.resultingClientId) await pages.bind(event.resultingClientId, release);
  return response;
}

/** The text of a page as far as the end of its head. The rest may be slow to come, from a server that streams it. */
async function startOf({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (reader && text.length < 65_536 && !/<\/head>|<body/i.test(text)) {
    const { value } = await reader.read();
    if (value === undefined) break;
    text += value;
  }
  reader?.cancel().catch(() => {});
  return text;
}

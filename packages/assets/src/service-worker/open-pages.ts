import { SavedState } from "./saved-state.ts";
import { type Client, type FetchEvent, worker } from "./worker-scope.ts";

/** The release of a page whose requests all go to the network. */
export const NO_RELEASE = "";

/** A page is not listed among the clients until it has begun to load. */
const LOADING_MS = 10_000;
/** Nor is it while the browser keeps it for the Back button. */
const REMEMBER_MS = 3_600_000;

interface Binding {
  /** One, but for a frame that may belong to pages of several. */
  readonly releases: readonly string[];
  readonly boundAt: number;
  wasOpen?: boolean;
}

interface State {
  /** By a page's or a frame's client id. */
  readonly bindings: Record<string, Binding>;
  /** The id of each worker's page: by the worker's own id, or by its URL if it was made from a blob. */
  readonly owners: Record<string, string>;
  /** The `Cross-Origin-Embedder-Policy` of the last page that connected. */
  policy: string;
}

/** Knows the release that each open page has, and that its frames and workers share. */
export class OpenPages {
  readonly #state = SavedState.lazy<State>("pages", { bindings: {}, owners: {}, policy: "" });

  async releaseOf(clientId: string): Promise<string | undefined> {
    return (await this.#state().value).bindings[clientId]?.releases[0];
  }

  /** Without a release, it forgets the one that the page had. */
  async bind(clientId: string, release: string | undefined): Promise<void> {
    const { bindings } = await this.#state().value;
    if (release === undefined) delete bindings[clientId];
    else bindings[clientId] = { releases: [release], boundAt: Date.now() };
    await this.#state().save();
  }

  /** Notes whose a worker is, by its id or its `blob:` URL. The owner may be a worker too. */
  async adopt(key: string, ownerId: string): Promise<void> {
    const { owners } = await this.#state().value;
    owners[key] = owners[ownerId] ?? ownerId;
    await this.#state().save();
  }

  /** Passes the releases behind a request on to the frame or worker that it starts, if it starts one. */
  async inherit({ clientId, resultingClientId, request }: FetchEvent, releases: readonly string[]): Promise<void> {
    if (!resultingClientId) return;
    if (request.mode !== "navigate") return this.adopt(resultingClientId, clientId);
    (await this.#state().value).bindings[resultingClientId] = { releases, boundAt: Date.now() };
    await this.#state().save();
  }

  async setPolicy(policy: string): Promise<void> {
    (await this.#state().value).policy = policy;
  }

  /** An isolated page starts a worker or a frame only if the reply has a policy like its own. */
  async withPolicy({ destination }: Request, response: Response): Promise<Response> {
    const { policy } = await this.#state().value;
    const name = "Cross-Origin-Embedder-Policy";
    const isNeeded = policy && /worker|frame|embed|object/.test(destination) && !response.headers.has(name);
    // A status of 0 is a redirect that the browser has yet to follow.
    if (!isNeeded || !response.status) return response;
    const copy = new Response(response.body, response);
    copy.headers.set(name, policy);
    return copy;
  }

  /** The releases that pages have now. It also forgets those that have closed, once they are old. */
  async releasesInUse(): Promise<Set<string>> {
    const open = new Set((await allClients()).flatMap(({ id, url }) => [id, url]));
    const { bindings, owners } = await this.#state().value;
    const inUse: string[] = [];
    for (const [id, binding] of Object.entries(bindings)) {
      const age = Math.abs(Date.now() - binding.boundAt);
      binding.wasOpen ||= open.has(id);
      if (open.has(id) || (!binding.wasOpen && age < LOADING_MS)) inUse.push(...binding.releases);
      else if (age > REMEMBER_MS) delete bindings[id];
    }
    for (const [key, id] of Object.entries(owners)) if (!open.has(key) && !open.has(id)) delete owners[key];
    return new Set(inUse);
  }

  /**
   * The releases of the pages that a request may come from. There is none for a page that has yet to get one. There are
   * several if pages of several are open, and the browser does not say whose frame or worker is asking.
   */
  async releasesBehind({ clientId, request }: FetchEvent): Promise<readonly string[]> {
    const { bindings, owners } = await this.#state().value;
    const of = (key: string): readonly string[] | undefined => bindings[owners[key] ?? key]?.releases;
    if (of(clientId) || request.destination === "document") return of(clientId) ?? [];
    const clients = await allClients();
    const client = clients.find(({ id }) => id === clientId);
    if (client?.type === "window" && client.url.startsWith("http")) return [];
    if (client && of(client.url)) return of(client.url)!;

    let pages = clients.filter(({ type }) => type === "window");
    if (request.mode === "navigate") {
      // The game's own frame, on a portal or as it reloads, is a new page.
      if (request.referrer && !request.referrer.startsWith(`${location.origin}/`)) return [];
      const parents = pages.filter(({ url }) => withoutHash(url) === request.referrer);
      pages = (parents.length > 0 ? parents : pages).filter(({ url }) => withoutHash(url) !== withoutHash(request.url));
    }
    return [...new Set(pages.flatMap(({ id }) => of(id) ?? []))].filter((release) => release !== NO_RELEASE);
  }
}

function allClients(): Promise<Client[]> {
  return worker.clients.matchAll({ type: "all", includeUncontrolled: true });
}

function withoutHash(url: string): string {
  return url.replace(/#.*/s, "");
}

import { SavedState } from "./saved-state.ts";
import { type Client, type FetchEvent, worker } from "./worker-scope.ts";

/** The release of a page whose requests all go to the network. */
export const NO_RELEASE = "";

/** A page is not listed among the clients until it has begun to load. */
const LOADING_MS = 10_000;
/** Nor is it while the browser keeps it for the Back button. */
const REMEMBER_MS = 3_600_000;

interface State {
  /** By a client's id, or by the URL of a worker that was made from a blob. */
  bindings: Record<string, { release: string; boundAt: number }>;
  /** The `Cross-Origin-Embedder-Policy` of the last page that connected. */
  policy: string;
}

/** Knows the release that each open page has, and that its frames and workers share. */
export class OpenPages {
  readonly #state = SavedState.lazy<State>("pages", { bindings: {}, policy: "" });

  async releaseOf(clientId: string): Promise<string | undefined> {
    return (await this.#state().value).bindings[clientId]?.release;
  }

  /** Without a release, it forgets the one that the client had. */
  async bind(clientId: string, release: string | undefined): Promise<void> {
    if (!clientId) return;
    const { bindings } = await this.#state().value;
    if (release === undefined) delete bindings[clientId];
    else bindings[clientId] = { release, boundAt: Date.now() };
    await this.#state().save();
  }

  /** Gives a worker that was made from a blob the release of its page. */
  async adopt(url: string, page: Client): Promise<void> {
    await this.bind(url, await this.releaseOf(page.id));
  }

  async setPolicy(policy: string): Promise<void> {
    (await this.#state().value).policy = policy;
  }

  /** An isolated page starts a worker or a frame only if the reply has a policy like its own. */
  async withPolicy({ destination }: Request, response: Response): Promise<Response> {
    const { policy } = await this.#state().value;
    const name = "Cross-Origin-Embedder-Policy";
    // A status of 0 is a redirect that the browser has yet to follow.
    if (!policy || !/worker|frame|embed|object/.test(destination) || !response.status) return response;
    const copy = new Response(response.body, response);
    if (!copy.headers.has(name)) copy.headers.set(name, policy);
    return copy;
  }

  /** The releases that pages have now. It also forgets the pages that closed long ago. */
  async releasesInUse(): Promise<Set<string>> {
    const open = new Set((await allClients()).flatMap(({ id, url }) => [id, url]));
    const { bindings } = await this.#state().value;
    const releases = new Set<string>();
    for (const [key, binding] of Object.entries(bindings)) {
      const age = Math.abs(Date.now() - binding.boundAt);
      if (open.has(key) || age < LOADING_MS) releases.add(binding.release);
      else if (age > REMEMBER_MS) delete bindings[key];
    }
    return releases;
  }

  /**
   * The releases of the pages that a request may come from. There is none for a page that has yet to get one. There are
   * several if pages of several are open, and the browser does not say whose frame or worker is asking.
   */
  async releasesBehind({ clientId, request }: FetchEvent): Promise<string[]> {
    const { bindings } = await this.#state().value;
    if (bindings[clientId]) return [bindings[clientId].release];
    if (request.destination === "document") return [];
    const clients = await allClients();
    const client = clients.find(({ id }) => id === clientId);
    if (client?.type === "window" && client.url.startsWith("http")) return [];
    if (client && bindings[client.url]) return [bindings[client.url]!.release];

    let pages = clients.filter(({ id, type }) => type === "window" && bindings[id]?.release);
    if (request.mode === "navigate") {
      // The game's own frame, on a portal or as it reloads, is a new page.
      if (request.referrer && !request.referrer.startsWith(`${location.origin}/`)) return [];
      if (pages.some(({ url }) => withoutHash(url) === withoutHash(request.referrer))) {
        pages = pages.filter(({ url }) => withoutHash(url) === withoutHash(request.referrer));
      }
      pages = pages.filter(({ url }) => withoutHash(url) !== withoutHash(request.url));
    }
    return [...new Set(pages.map(({ id }) => bindings[id]!.release))];
  }
}

function allClients(): Promise<Client[]> {
  return worker.clients.matchAll({ type: "all", includeUncontrolled: true });
}

function withoutHash(url: string): string {
  return url.replace(/#.*/s, "");
}

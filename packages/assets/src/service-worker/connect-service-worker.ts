import { unlessAborted } from "@cartouche/archive/internal";
import { AssetError } from "../asset-error.ts";
import { quote } from "../load-errors.ts";
import { ask, greeting, type PageMessage } from "./handshake.ts";
import { HOST_TIMEOUT_MS, until, within, withTimeout } from "./waiting.ts";

/** What `connectServiceWorker` can be given: the options of `navigator.serviceWorker.register`, and a signal. */
export interface ServiceWorkerOptions extends RegistrationOptions {
  /** Stops the waiting, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

let isAdopting = false;

/**
 * Registers a worker whose script calls `serveArchive`, and resolves once it answers for this page: on the first
 * visit and after a hard reload too. Ask for no assets until then.
 *
 * @returns The function that undoes it: the worker is unregistered, and the page's requests go to the network.
 * @throws {AssetError} `no-worker`, if the page cannot have one or it does not start.
 */
export async function connectServiceWorker(
  scriptUrl: string | URL,
  options: ServiceWorkerOptions = {},
): Promise<() => Promise<void>> {
  const registration = await register(scriptUrl, greeting(), options);
  let undone: Promise<void> | undefined;
  const undo = async (): Promise<void> => {
    // An unregistered worker still controls the pages that are open.
    const { controller } = navigator.serviceWorker;
    if (controller) await within(HOST_TIMEOUT_MS, ask(controller, { cartouche: "disconnect" } satisfies PageMessage));
    await registration.unregister();
  };
  return () => (undone ??= undo());
}

/** Registers the host's present script, greets it, and resolves once it controls the page. */
export async function register(
  scriptUrl: string | URL,
  message: object,
  { signal, ...options }: ServiceWorkerOptions = {},
): Promise<ServiceWorkerRegistration> {
  const container = workerContainer(scriptUrl);
  signal?.throwIfAborted();
  const registration = await container.register(scriptUrl, options).catch((cause) => {
    throw noWorker(scriptUrl, cause.message, cause);
  });
  const { scope } = registration;
  if (!location.href.startsWith(scope)) {
    throw noWorker(scriptUrl, `the page is outside its scope, ${scope}. Put the script in the page's folder or above`);
  }
  // A new release's script may name another pack, and the browser looks for one only some time after the page has loaded.
  const updating = registration.installing ? Promise.resolve() : registration.update().catch(() => {});
  await unlessAborted(within<unknown>(HOST_TIMEOUT_MS, updating), signal);

  const worker = registration.installing ?? registration.waiting ?? registration.active!;
  await until(worker, "statechange", () => worker.state !== "installing", signal);
  if (worker.state === "redundant") throw noWorker(scriptUrl, "it failed to install");
  const silent = (): AssetError => noWorker(scriptUrl, "it does not answer. Does its script call serveArchive?");
  await withTimeout(silent, signal, async (signal) => {
    await until(worker, "statechange", () => worker.state === "activated", signal);
    await unlessAborted(ask(worker, message), signal);
    await until(container, "controllerchange", () => container.controller === worker, signal);
  });
  return registration;
}

/** The page's way to its service worker. From the first call on, that hears of the page's workers. */
export function workerContainer(scriptUrl: string | URL): ServiceWorkerContainer {
  let container: ServiceWorkerContainer | undefined;
  try {
    container = globalThis.navigator?.serviceWorker;
  } catch (cause) {
    throw noWorker(scriptUrl, "the page is in a sandboxed frame", cause);
  }
  if (!container)
    throw noWorker(scriptUrl, "the page is not on HTTPS or localhost, or the browser has them turned off");
  if (!isAdopting) adoptBlobWorkers(container);
  isAdopting = true;
  return container;
}

/** No request shows whose worker a `blob:` URL has started, yet it must get its page's release. Pixi loads in such. */
function adoptBlobWorkers(container: ServiceWorkerContainer): void {
  globalThis.Worker = new Proxy(Worker, {
    construct(target, args, newTarget) {
      const message: PageMessage = { cartouche: "adopt", url: `${args[0]}` };
      if (message.url.startsWith("blob:")) container.ready.then(({ active }) => active?.postMessage(message));
      return Reflect.construct(target, args, newTarget);
    },
  });
}

export function noWorker(scriptUrl: string | URL, reason: string, cause?: unknown): AssetError {
  return new AssetError("no-worker", `Cannot use the service worker ${quote(`${scriptUrl}`)}: ${reason}`, { cause });
}

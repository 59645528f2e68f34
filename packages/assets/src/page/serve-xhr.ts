import type { Connection } from "../adapter/connection.ts";
import { override, overrideConstructor } from "../adapter/override.ts";
import { answer, isReading } from "./answer.ts";
import { muteRestart, XhrReply, type XhrRequest } from "./xhr-reply.ts";

type Xhr = XMLHttpRequest;
type Open = (this: Xhr, method: string, url: string | URL, ...rest: unknown[]) => void;

/** Every request is opened for real, so the browser checks its arguments. Only `send` differs for a file of the archive. */
export function serveXhr(pack: Connection): (() => void)[] {
  const { prototype } = XMLHttpRequest;
  // Another script may have put a class of its own around the browser's, which is then out of reach.
  const isWrapped = !(prototype instanceof XMLHttpRequestEventTarget);
  const opened = new WeakMap<Xhr, XhrRequest>();
  const mimeTypes = new WeakMap<Xhr, string>();

  const intercept = (target: Xhr): (() => void)[] => [
    override(
      target as { open: Open },
      "open",
      (open) =>
        function (...args) {
          // Before the call, since a handler of its event may send the request.
          const [method, url, ...rest] = args;
          const isAsync = rest.length === 0 || Boolean(rest[0]);
          if (isAsync && isReading(method) && pack.claims(`${url}`)) {
            opened.set(this, { method, url: `${url}`, headers: [], mimeType: () => mimeTypes.get(this) });
          } else opened.delete(this);
          open.apply(this, args);
        },
    ),
    override(
      target,
      "setRequestHeader",
      (setRequestHeader) =>
        function (this: Xhr, ...args) {
          setRequestHeader.apply(this, args);
          opened.get(this)?.headers.push(args);
        },
    ),
    override(
      target,
      "send",
      (send) =>
        function (this: Xhr, ...args) {
          const request = opened.get(this);
          const askHost = (): void => send.apply(this, args);
          if (!request) askHost();
          else if (isWrapped) sendWrapped(this, request, askHost);
          else {
            opened.delete(this);
            new XhrReply(this, request).send(pack, askHost);
          }
        },
    ),
  ];

  /** A wrapper keeps its state to itself, so it is opened again, for a `blob:` URL. */
  async function sendWrapped(xhr: Xhr, request: XhrRequest, send: () => void): Promise<void> {
    const { method, url, headers } = request;
    const finish = (response: Response): Promise<Blob> => response.blob();
    const blob = await answer(pack, url, new Request(url, { method, headers }), { mayStandIn: true, finish }).catch(
      (error) => pack.report(error),
    );
    if (opened.get(xhr) !== request) return;
    if (blob) {
      const blobUrl = URL.createObjectURL(blob);
      xhr.addEventListener("loadend", () => URL.revokeObjectURL(blobUrl));
      xhr.open("GET", blobUrl, true);
    }
    send();
  }

  const undoConstructor = overrideConstructor(globalThis, "XMLHttpRequest", (args, construct) => {
    const xhr = construct(...args);
    if (!isWrapped) muteRestart(xhr);
    else {
      intercept(xhr);
      override(xhr, "abort", (abort) => () => {
        opened.delete(xhr);
        abort.call(xhr);
      });
    }
    return xhr;
  });
  if (isWrapped) return [undoConstructor];
  return [
    undoConstructor,
    ...intercept(prototype),
    override(
      prototype,
      "overrideMimeType",
      (overrideMimeType) =>
        function (this: Xhr, ...args) {
          overrideMimeType.apply(this, args);
          mimeTypes.set(this, `${args[0]}`);
        },
    ),
  ];
}

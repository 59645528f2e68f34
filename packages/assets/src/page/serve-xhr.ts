import type { Connection } from "../adapter/connection.ts";
import { override } from "../adapter/override.ts";
import type { AssetError } from "../asset-error.ts";
import { XhrReply, type XhrRequest } from "./xhr-reply.ts";

type Xhr = XMLHttpRequest;
type Open = (this: Xhr, method: string, url: string | URL, ...rest: unknown[]) => void;

/** Every request is opened for real, so the browser checks its arguments. Only `send` differs for a file of the archive. */
export function serveXhr(pack: Connection, onError: (error: AssetError) => void): (() => void)[] {
  const { prototype } = XMLHttpRequest;
  const opened = new WeakMap<Xhr, XhrRequest>();
  const mimeTypes = new WeakMap<Xhr, string>();
  return [
    override(
      prototype as { open: Open },
      "open",
      (open) =>
        function (...args) {
          open.apply(this, args);
          const [method, url, ...rest] = args;
          const isAsync = rest.length === 0 || Boolean(rest[0]);
          const path = isAsync && /^(GET|HEAD)$/i.test(method) && pack.find(`${url}`);
          if (!path) opened.delete(this);
          else opened.set(this, { path, request: new Request(url, { method }), mimeType: () => mimeTypes.get(this) });
        },
    ),
    override(
      prototype,
      "setRequestHeader",
      (setRequestHeader) =>
        function (this: Xhr, ...args) {
          setRequestHeader.apply(this, args);
          opened.get(this)?.request.headers.append(...args);
        },
    ),
    override(
      prototype,
      "overrideMimeType",
      (overrideMimeType) =>
        function (this: Xhr, ...args) {
          overrideMimeType.apply(this, args);
          mimeTypes.set(this, `${args[0]}`);
        },
    ),
    override(
      prototype,
      "send",
      (send) =>
        function (this: Xhr, ...args) {
          const request = opened.get(this);
          if (!request) return send.apply(this, args);
          opened.delete(this);
          new XhrReply(this, request).send(pack.archive!, onError);
        },
    ),
  ];
}

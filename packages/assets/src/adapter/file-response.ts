import type { Archive, Bytes, FetchOptions, ReadOptions } from "@cartouche/archive";
import { unlessAborted } from "@cartouche/archive/internal";
import { contentType, isMedia, SIGNATURE_BYTES } from "../content-type.ts";
import { shouldStream } from "./should-stream.ts";

export interface ResponseOptions extends FetchOptions {
  /** Whether the body goes to a script, which takes the archive's stand-in for a whole file if there is one. */
  mayStandIn?: boolean;
  /** Called if the body goes on reading from the archive, with what settles when it has ended or failed. */
  onStream?(ended: Promise<void>): void;
}

/** Answers as a static host would. It rejects if the first bytes cannot be read; a later failure breaks the body. */
export async function fileResponse(
  archive: Archive,
  path: string,
  request: Request,
  { onStream, mayStandIn, ...options }: ResponseOptions,
): Promise<Response> {
  const isWhole = request.method === "GET" && !request.headers.has("Range");
  const arriving = mayStandIn && isWhole && archive.standIn?.(path);
  const standIn = arriving && (await unlessAborted(arriving, options.signal));
  const size = standIn ? standIn.length : archive.stat(path)!.size;
  const range = parseRange(request.headers.get("Range"), size);
  const [start, end] = range ?? [0, size];
  const headers = new Headers({ "Accept-Ranges": "bytes" });
  if (range && start >= end) {
    headers.set("Content-Range", `bytes */${size}`);
    return new Response(null, { status: 416, statusText: "Range Not Satisfiable", headers });
  }
  if (range) headers.set("Content-Range", `bytes ${start}-${end - 1}/${size}`);
  headers.set("Content-Length", `${end - start}`);

  const isStreamed = !standIn && shouldStream(size, range !== undefined || /^(audio|video)$/.test(request.destination));
  const open = async (part: ReadOptions): Promise<Body> =>
    isStreamed
      ? started(archive.stream(path, part), part.signal, onStream)
      : whole(standIn || (await archive.read(path, part)), part.signal);
  let [first, body] =
    request.method === "HEAD"
      ? [new Uint8Array(), null]
      : await open({ ...options, offset: start, length: end - start });
  if (isMedia(path) && (start > 0 || first.length < Math.min(size, SIGNATURE_BYTES))) {
    const [, signature] = await open({ signal: options.signal, length: SIGNATURE_BYTES });
    first = new Uint8Array(await new Response(signature).arrayBuffer());
  }
  const type = contentType(path, first);
  // Scripts read text as UTF-8 unless the file says otherwise, but a page or a style sheet would be guessed at.
  headers.set("Content-Type", request.destination && type.startsWith("text/") ? `${type}; charset=utf-8` : type);
  return new Response(body, { status: range ? 206 : 200, statusText: range ? "Partial Content" : "OK", headers });
}

/** One range of bytes, with its end exclusive. A host may ignore any other form, and send the whole file. */
function parseRange(header: string | null, size: number): [start: number, end: number] | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? "") ?? [];
  if (!first) return last ? [Math.max(0, size - Number(last)), size] : undefined;
  if (!last) return [Number(first), size];
  return Number(first) <= Number(last) ? [Number(first), Math.min(size, Number(last) + 1)] : undefined;
}

type Body = [firstChunk: Bytes, stream: ReadableStream<Bytes>];

/** The same stream, once its first chunk is here. It must not be empty. */
async function started(
  stream: ReadableStream<Bytes>,
  signal: AbortSignal | undefined,
  onStream: ResponseOptions["onStream"],
): Promise<Body> {
  const reader = stream.getReader();
  const first = (await reader.read()).value!;
  onStream?.(reader.closed);
  return [first, bodyStream(first, signal, reader)];
}

/** Chromium pipes a stream straight to the page, but sends plain bytes by way of its blob store. */
function whole(bytes: Bytes, signal: AbortSignal | undefined): Body {
  return [bytes, bodyStream(bytes, signal)];
}

/** As a download's body, it fails once the request is aborted, and has a BYOB reader where the browser has those. */
function bodyStream(first: Bytes, signal?: AbortSignal, rest?: ReadableStreamDefaultReader<Bytes>): Body[1] {
  let next: Bytes | undefined = first;
  const source = {
    type: "ReadableByteStreamController" in globalThis ? "bytes" : undefined,
    async pull(controller: ReadableStreamDefaultController<Bytes> & { byobRequest?: { respond(bytes: 0): void } }) {
      signal?.throwIfAborted();
      const chunk = next ?? (await rest?.read())?.value;
      next = undefined;
      if (chunk?.length) return controller.enqueue(chunk);
      controller.close();
      controller.byobRequest?.respond(0);
    },
    cancel: (reason: unknown) => rest?.cancel(reason),
  };
  return new ReadableStream(source as UnderlyingDefaultSource<Bytes>, { highWaterMark: 0 });
}

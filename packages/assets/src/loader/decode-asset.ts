import type { Archive, Bytes, Progress } from "@cartouche/archive";
import { normalizePath } from "@cartouche/archive/internal";
import { decodeError, fileError, readError } from "../load-errors.ts";
import type { Asset, OnReload } from "./asset.ts";
import type { DecodeQueue } from "./decode-queue.ts";
import { type Decoder, findDecoder } from "./decoder.ts";
import type { ReadBatcher } from "./read-batcher.ts";
import { Turn } from "./turn.ts";

/** What decoding a file counts for in progress, in bytes of reading. */
const DECODE_WORK = 16_384;

/** What the assets of one loader share. */
export interface LoaderContext {
  readonly archive: Archive;
  readonly decoders: readonly Decoder[];
  readonly queue: DecodeQueue;
  readonly batcher: ReadBatcher;
  loadDependency<Value>(asset: Asset, path: string, decoder?: Decoder<Value>, onReload?: OnReload): Promise<Value>;
}

/** Reads an asset's file, and decodes it in its turn. */
export async function decodeAsset(asset: Asset, isDependency: boolean, loader: LoaderContext): Promise<unknown> {
  const { archive, batcher } = loader;
  const { path } = asset;
  const { signal } = asset.controller;
  const turn = new Turn(loader.queue, asset);

  async function waitFor<Result>(work: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    batcher.dismiss(asset);
    return turn.suspend(work);
  }

  try {
    asset.addWork(DECODE_WORK);
    const bytes = await readFile(loader, asset, path, isDependency ? "dependency" : "requested");
    await turn.take();
    signal.throwIfAborted();
    asset.decoder = asset.namedDecoder ?? findDecoder(loader.decoders, path, bytes);
    if (!asset.decoder) throw fileError("no-decoder", path, "none of the loader's decoders takes it");
    return await asset.decoder.decode(bytes, {
      path: normalizePath(path),
      signal,
      load: (file, decoder, options) => waitFor(() => loader.loadDependency(asset, file, decoder, options?.onReload)),
      read: (file) => waitFor(() => readFile(loader, asset, file, "extra")),
      exists: (file) => asset.files.add(file) && archive.stat(file) !== undefined,
    });
  } catch (thrown) {
    throw decodeError(path, thrown);
  } finally {
    turn.end();
    batcher.dismiss(asset);
  }
}

/**
 * Reads an asset's own file, or an extra one that its decoder asks for. All but a requested one wait for their batch, so
 * that the reads which a batch leads to go out together.
 */
async function readFile(
  { archive, batcher, decoders }: LoaderContext,
  asset: Asset,
  file: string,
  kind: "requested" | "dependency" | "extra",
): Promise<Bytes> {
  const { signal } = asset.controller;
  asset.files.add(file);
  try {
    const size = archive.stat(file)?.size ?? 0;
    let creditedBytes = 0;
    const onProgress = ({ loadedBytes, totalBytes }: Progress): void => {
      const bytes = Math.floor(totalBytes ? (size * loadedBytes) / totalBytes : size);
      if (bytes > creditedBytes) asset.advance(bytes - creditedBytes);
      creditedBytes = Math.max(bytes, creditedBytes);
    };
    asset.addWork(size);
    if (kind !== "requested") await batcher.wait();
    signal.throwIfAborted();
    if (kind !== "extra") batcher.expect(asset);
    // Only a decoder that hands the bytes to `decodeAudioData` can do with a stand-in.
    const decoder = kind === "extra" ? undefined : (asset.namedDecoder ?? findDecoder(decoders, file));
    const standIn = decoder?.takesStandIns && archive.standIn?.(file);
    if (standIn) return await standIn.finally(() => asset.advance(size));
    let start!: () => void;
    return await new Promise<Bytes>((resolve, reject) => {
      start = () => archive.read(file, { signal, priority: asset.priority, onProgress }).then(resolve, reject);
      asset.reads.add(start);
      start();
    }).finally(() => asset.reads.delete(start));
  } catch (cause) {
    throw readError(file, cause);
  }
}

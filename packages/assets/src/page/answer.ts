import type { Connection } from "../adapter/connection.ts";
import { fileResponse, type ResponseOptions } from "../adapter/file-response.ts";
import { readError } from "../load-errors.ts";

/** Only the host can answer any other method. */
export function isReading(method: string): boolean {
  return /^(GET|HEAD)$/i.test(method);
}

/**
 * The archive's response to a request, as `finish` has made it ready for the caller. It is undefined if the host is to be
 * asked. A failure is an `AssetError`, unless the request was aborted.
 *
 * @param url As the game spelled it.
 */
export async function answer<Result>(
  pack: Connection,
  url: string,
  request: Request,
  { finish, ...options }: ResponseOptions & { finish(response: Response, path: string): Result | Promise<Result> },
): Promise<Result | undefined> {
  const { signal = request.signal } = options;
  const path = pack.opening ? await pack.lookUp(url) : pack.find(url);
  try {
    signal.throwIfAborted();
    return path
      ? await finish(await fileResponse(pack.archive!, path, request, { ...options, signal }), path)
      : undefined;
  } catch (cause) {
    signal.throwIfAborted();
    return pack.fail(readError(path!, cause));
  }
}

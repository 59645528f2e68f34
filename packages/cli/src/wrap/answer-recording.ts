import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { unescape as decode } from "node:querystring";
import { RECORDING_URL, type Recording, receiveRecording, refuse } from "@cartouche/build/internal";
import { answerSite } from "../serve/answer-site.ts";
import { SCRIPT } from "./connect-pages.ts";
import type { Game } from "./game.ts";
import { recordingFiles } from "./recording-files.ts";
import { isCode } from "./sort-files.ts";

/** What the server of `record` tells of. */
export interface RecordingListener {
  /** Gets the play-through so far, each time that it grows. It is not called again before it is done. */
  onRecording(recording: Recording): Promise<void>;
  onWarning(message: string): void;
}

/** Serves a game to a person's browser, with the recording script in its pages. */
export async function answerRecording(
  folder: string,
  game: Game,
  { onRecording, onWarning }: RecordingListener,
): Promise<RequestListener> {
  const added = new Map(await recordingFiles(game, { isPosted: true }));
  const answerFile = answerSite(folder, undefined, onWarning);
  const { root } = game.index;
  /** The files that went round the pack, as a worker's do, with the part of the play-through in which they first did. */
  const fetchedLoose = new Map<string, number>();
  let last: Recording | undefined;
  let saving = Promise.resolve();

  /** Lists those files as streamed, so that `wrap` leaves them where they are. */
  function save(recording: Recording): Promise<void> {
    last = recording;
    const parts = recording.parts.map((part, i) => ({
      ...part,
      files: part.files.filter((path) => !fetchedLoose.has(path)),
      streamed: [...part.streamed, ...[...fetchedLoose].flatMap(([path, at]) => (at === i ? path : []))],
    }));
    saving = saving.then(() => onRecording({ ...recording, parts })).catch(warn);
    return saving;
  }

  function warn({ message }: Error): void {
    onWarning(`Cannot record: ${message}`);
  }

  function receive(request: IncomingMessage, response: ServerResponse): void {
    receiveRecording(request)
      .then(save)
      .then(
        () => response.writeHead(204).end(),
        (error) => refuse(response, 400, error.message),
      );
  }

  return (request, response) => {
    const { url = "/" } = request;
    if (url === "/" && root !== "/") return void response.writeHead(302, { Location: root }).end();
    const inGame = url.startsWith(root) ? url.slice(root.length) : url.slice(1);
    if (inGame === `${RECORDING_URL}?record`) return receive(request, response);

    const path = decode(inGame.replace(/\?.*/s, "")).replace(/(?<=^|\/)$/, "index.html");
    const content = added.get(path);
    if (content !== undefined) {
      const type = path === SCRIPT ? "text/javascript" : "text/html";
      return void response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(content);
    }
    if (game.files.stat(path) && !isCode(path) && !fetchedLoose.has(path)) {
      fetchedLoose.set(path, Math.max(0, (last?.parts.length ?? 0) - 1));
      if (last) void save(last);
    }
    request.url = `/${inGame.startsWith(RECORDING_URL) ? inGame.slice(RECORDING_URL.length) : inGame}`;
    answerFile(request, response);
  };
}

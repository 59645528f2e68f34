// What `wrap` and `record` tell the scripts that they add to a page. Each script gets its own as `SETTINGS`.

/** For `wrapped-script.ts`. */
export interface WrappedSettings {
  /** The pack's name, beside the script. */
  readonly pack: string;
  /** The media type of each extension in the pack, in lower case. A URL with any other does not wait for it to open. */
  readonly types: Readonly<Record<string, string>>;
  /** With it, the page opens only a pack that this key has signed. */
  readonly publicKey?: string | undefined;
}

/** For `offline-script.ts`. */
export type OfflineSettings = Pick<WrappedSettings, "pack">;

/** For `recording-script.ts`. */
export interface RecordingSettings {
  /** The files that a pack could hold. */
  readonly files: readonly (readonly [path: string, size: number])[];
  /** Whether a person is playing, whose recording is posted to {@link RECORDING_URL}. */
  readonly isPosted: boolean;
}

/** A recording page reads each file from below here, so the host can tell those reads from what goes round a pack. */
export const RECORDING_URL = "@cartouche/";

/** The global function that gives a recording which is not posted. */
export const TAKE_RECORDING = "cartoucheRecording";

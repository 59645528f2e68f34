/** Where the pictures of a sprite atlas lie. Figures are in pixels of the sheet, with y down. */
export interface Atlas<Frame extends AtlasFrame = AtlasFrame> {
  /** The images that hold the frames: one, except in a multi-atlas. */
  readonly sheets: readonly AtlasSheet[];
  /** By name, in the order of the file. */
  readonly frames: Map<string, Frame>;
  /** Aseprite's tags, fitted to the frames that were exported. With split layers, each layer has its own. */
  readonly tags: readonly AtlasTag[];
  /** TexturePacker's animations and libGDX's numbered regions: the names of each one's frames. */
  readonly animations: Map<string, readonly string[]>;
  /** The other atlases of its multipack, by their names as written. The loader takes in their frames. */
  readonly linked?: readonly string[];
  /** What had to be left out, renamed or guessed, if anything did. */
  readonly warnings?: readonly string[];
}

/** What an atlas says of one of its images. */
export interface AtlasSheet {
  /** The file's name as written. Older plists have none: see `sheetPaths`. */
  readonly image: string | undefined;
  /** The width that the atlas states. */
  readonly width: number | undefined;
  /** The height that the atlas states. */
  readonly height: number | undefined;
  /** The factor that the art was scaled by for packing. It is not applied to the frames. */
  readonly scale: number;
  /** Whether its colours are multiplied by their alpha, as Spine can export them. The loader undoes that. */
  readonly premultiplied?: boolean;
}

/** One picture in a sheet. */
export interface AtlasFrame {
  /** Its key in `frames`. */
  readonly name: string;
  /** The index of its image in `sheets`. */
  readonly sheet: number;
  /** The left edge in the sheet. */
  readonly x: number;
  /** The top edge in the sheet. */
  readonly y: number;
  /** The width as it lies in the sheet, which is the picture's height if it is rotated. */
  readonly width: number;
  /** The height as it lies in the sheet. */
  readonly height: number;
  /** Whether it is stored on its side: turned 90° clockwise, unless `rotationDegrees` says otherwise. */
  readonly rotated: boolean;
  /** How far clockwise it is stored turned, in the atlases of libGDX and Spine, which turn the other way. */
  readonly rotationDegrees?: 90 | 180 | 270;
  /** The upright width before trimming. */
  readonly sourceWidth: number;
  /** The upright height before trimming. */
  readonly sourceHeight: number;
  /** How much was trimmed from the left. A plist can give half a pixel. */
  readonly offsetX: number;
  /** How much was trimmed from the top. */
  readonly offsetY: number;
  /** How far inside each edge of its rectangle the picture starts: Aseprite's "Inner Padding". Drawing leaves it out. */
  readonly padding?: number;
  /** How long Aseprite shows it. */
  readonly durationMs?: number;
  /** Its other names, in a plist of format 3 or among libGDX's numbered regions. */
  readonly aliases?: readonly string[];
  /** The point to place and turn it by, from 0 to 1 across the untrimmed picture. */
  readonly pivot?: { readonly x: number; readonly y: number };
  /** The edges that `drawNineSlice` does not stretch, measured from those of the upright, untrimmed picture. */
  readonly borders?: { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
}

/** A named run of frames. */
export interface AtlasTag {
  /** As typed in Aseprite, which allows the same name twice. */
  readonly name: string;
  /** The index of the first frame, in the order of `frames`. */
  readonly from: number;
  /** The index of the last frame. */
  readonly to: number;
  /** The order to play them in. */
  readonly direction: "forward" | "reverse" | "pingpong" | "pingpong_reverse";
  /** How many times to play them. Without it, for ever. */
  readonly repeat?: number;
}

/** A frame together with its loaded sheet. */
export interface Sprite extends AtlasFrame {
  /** The whole sheet. */
  readonly image: ImageBitmap;
}

/** What each format's reader gives, before the checks that all formats share. */
export interface AtlasDraft extends Omit<Atlas, "frames"> {
  readonly frames: readonly AtlasFrame[];
}

import { override, overrideAccessor } from "@cartouche/assets/internal";
import { type Drawn, describeDrawn, ownCanvases, PictureIndex } from "./picture-index.ts";

type Gl = WebGLRenderingContext;
type Context2d = CanvasRenderingContext2D;

/**
 * Sees which pictures a game reads the pixels of. It follows each picture into the canvases, bitmaps and textures that
 * it is drawn on, so measuring text on a canvas, or testing the browser, names none.
 */
export class PictureWatcher {
  readonly #index: PictureIndex;
  readonly #onChange: () => void;
  /** The pictures that each canvas, texture or render buffer shows, and each bitmap that was made from one. */
  readonly #contents = new WeakMap<object, Set<Drawn>>();
  readonly #lastDrawn = new WeakMap<object, Drawn>();
  readonly #readBack = new Map<Drawn, Promise<string[]>>();

  /** @param read Gives a file, unnoted by the recording. */
  constructor(read: (path: string) => Promise<Blob>, onChange: () => void) {
    this.#index = new PictureIndex(read);
    this.#onChange = onChange;
    this.#watchBitmaps();
    this.#watchCanvases(HTMLCanvasElement, CanvasRenderingContext2D);
    if (globalThis.OffscreenCanvasRenderingContext2D) {
      this.#watchCanvases(OffscreenCanvas, OffscreenCanvasRenderingContext2D);
    }
    for (const type of [globalThis.WebGLRenderingContext, globalThis.WebGL2RenderingContext]) {
      if (type) this.#watchWebGl(type.prototype);
    }
  }

  /** The game has asked for this file. Only the formats that optimising converts are of interest. */
  add(path: string): void {
    if (/\.(png|jpe?g)$/i.test(path)) this.#index.add(path);
  }

  /** The pictures that have been read back so far. */
  async paths(): Promise<string[]> {
    return [...new Set((await Promise.all(this.#readBack.values())).flat())];
  }

  #picturesIn(source: unknown): Iterable<Drawn> {
    const known = this.#contents.get(source as object);
    if (known || !(source instanceof HTMLImageElement || source instanceof ImageBitmap)) return known ?? [];
    const [last, now] = [this.#lastDrawn.get(source), describeDrawn(source)];
    if (last && last.url === now.url) return [last];
    this.#lastDrawn.set(source, now);
    return [now];
  }

  #draw(source: unknown, target: object | null): void {
    if (!target || ownCanvases.has(target)) return;
    const contents = this.#contents.get(target) ?? new Set();
    for (const picture of this.#picturesIn(source)) contents.add(picture);
    if (contents.size > 0) this.#contents.set(target, contents);
  }

  #read(surface: object): void {
    for (const picture of this.#picturesIn(surface)) {
      if (this.#readBack.has(picture)) continue;
      this.#readBack.set(picture, this.#index.pathsOf(picture));
      this.#onChange();
    }
  }

  #watchBitmaps(): void {
    override(globalThis, "createImageBitmap", (create) => async (...args: unknown[]) => {
      const pictures = new Set(this.#picturesIn(args[0]));
      const bitmap: ImageBitmap = await Reflect.apply(create, globalThis, args);
      if (!(args[0] instanceof Blob)) this.#contents.set(bitmap, pictures);
      return bitmap;
    });
  }

  #watchCanvases(Canvas: { prototype: { width: number; height: number } }, { prototype }: { prototype: object }): void {
    after(prototype, ["drawImage", "createPattern"], ({ canvas }: Context2d, [source]) => this.#draw(source, canvas));
    after(prototype, ["getImageData"], ({ canvas }: Context2d) => this.#read(canvas));

    // Engines use one canvas for many things, and wipe it in between.
    const wipe = (canvas: object): boolean => this.#contents.delete(canvas);
    after(prototype, ["clearRect"], (context: Context2d, args) => {
      const [{ canvas }, [x, y, width, height]] = [context, args as [number, number, number, number]];
      const isWhole = x <= 0 && y <= 0 && x + width >= canvas.width && y + height >= canvas.height;
      if (isWhole && context.getTransform().isIdentity) wipe(canvas);
    });
    for (const side of ["width", "height"] as const) {
      overrideAccessor(Canvas.prototype, side, (original) => ({
        set(value) {
          original.set.call(this, value);
          wipe(this);
        },
      }));
    }
  }

  #watchWebGl(prototype: object): void {
    const boundTextures = new WeakMap<Gl, Map<number, unknown>>();
    after(prototype, ["bindTexture"], (gl: Gl, [, texture]) => {
      const byUnit = boundTextures.get(gl) ?? new Map();
      boundTextures.set(gl, byUnit.set(gl.getParameter(gl.ACTIVE_TEXTURE), texture));
    });
    after(prototype, ["texImage2D", "texSubImage2D"], (gl: Gl, args) =>
      this.#draw(args.at(-1), gl.getParameter(gl.TEXTURE_BINDING_2D)),
    );
    after(prototype, ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"], (gl: Gl) => {
      const target = surfaceOf(gl);
      for (const texture of boundTextures.get(gl)?.values() ?? []) this.#draw(texture, target);
    });
    after(prototype, ["blitFramebuffer"], (gl: Gl) => this.#draw(surfaceOf(gl, "read"), surfaceOf(gl)));
    after(prototype, ["clear"], (gl: Gl, [mask]) => {
      if ((mask as number) & gl.COLOR_BUFFER_BIT && !gl.isEnabled(gl.SCISSOR_TEST))
        this.#contents.delete(surfaceOf(gl));
    });
    after(prototype, ["readPixels"], (gl: Gl, [, , width, height]) => {
      const surface = surfaceOf(gl, "read");
      const isScreen = "isConnected" in gl.canvas && gl.canvas.isConnected;
      const isWhole = width === gl.drawingBufferWidth && height === gl.drawingBufferHeight;
      // A screenshot, such as RPG Maker takes for the back of its menus, is only looked at.
      const isScreenshot = isScreen && isWhole && (this.#contents.get(surface)?.size ?? 0) > 1;
      if (!isScreenshot) this.#read(surface);
    });
  }
}

/** The texture, render buffer or canvas that WebGL now draws on, or reads from. */
function surfaceOf(gl: Gl | WebGL2RenderingContext, use?: "read"): object {
  const [target, binding] =
    use && "READ_FRAMEBUFFER" in gl
      ? [gl.READ_FRAMEBUFFER, gl.READ_FRAMEBUFFER_BINDING]
      : [gl.FRAMEBUFFER, gl.FRAMEBUFFER_BINDING];
  const framebuffer = gl.getParameter(binding);
  if (!framebuffer) return gl.canvas;
  return (
    gl.getFramebufferAttachmentParameter(target, gl.COLOR_ATTACHMENT0, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) ??
    framebuffer
  );
}

/** Calls the listener after each call of these methods, of those that the prototype has. */
function after<Target>(prototype: object, keys: string[], listener: (target: Target, args: unknown[]) => void): void {
  for (const key of keys.filter((key) => key in prototype)) {
    override(
      prototype as Record<string, (this: Target, ...args: unknown[]) => unknown>,
      key,
      (method) =>
        function (...args) {
          const result = method.apply(this, args);
          listener(this, args);
          return result;
        },
    );
  }
}

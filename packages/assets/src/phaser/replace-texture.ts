// Game objects hold on to frames and tile sets to GL textures, so both are changed in place.
import type Phaser from "phaser";

type Frame = Phaser.Textures.Frame;
type Texture = Phaser.Textures.Texture;

export function replaceImage(source: Phaser.Textures.TextureSource, image: HTMLImageElement): void {
  const { texture, renderer, glTexture } = source;
  // The texture was removed while its file was on the way.
  if (!texture) return;
  const { width, height } = image;
  const isResized = width !== source.width || height !== source.height;
  Object.assign(source, { image, source: image, width, height });
  if (glTexture && "gl" in renderer) {
    renderer.updateCanvasTexture(image as never, glTexture, source.flipY);
    source.setFilter(source.scaleMode);
  }
  if (!isResized) return;
  for (const frame of Object.values(texture.frames as Record<string, Frame>).filter(
    (frame) => frame.source === source,
  )) {
    if (frame.name === "__BASE") frame.setSize(width, height);
    else if (frame.rotated) frame.updateUVsInverted();
    else frame.updateUVs();
  }
  resizeUsers(texture);
}

/** Takes the frames that `addFrames` adds. Those that it leaves out stay, since sprites may be showing them. */
export function replaceFrames(texture: Texture, addFrames: () => void): void {
  if (!texture.manager) return;
  const shown = texture.frames as Record<string, Frame>;
  const fresh: Record<string, Frame> = {};
  texture.frames = fresh;
  try {
    addFrames();
    for (const [name, frame] of Object.entries(fresh)) {
      shown[name] = Object.hasOwn(shown, name) ? Object.assign(shown[name]!, frame) : frame;
    }
  } finally {
    texture.frames = shown;
    texture.frameTotal = Object.keys(shown).length;
  }
  resizeUsers(texture);
}

/** Images, bitmap texts and tile sets keep what they have worked out from their texture. */
function resizeUsers(texture: Texture): void {
  const visit = (objects: Phaser.GameObjects.GameObject[]): void => {
    for (const object of objects) {
      const image = object as Phaser.GameObjects.Image;
      if (image.texture === texture) {
        if (image.type === "Image" || image.type === "Sprite") image.setFrame(image.frame.name);
        if ("fontData" in object) Object.assign(object, { _dirty: true });
      }
      const { tileset = [] } = object as Phaser.Tilemaps.TilemapLayer;
      for (const tiles of [tileset].flat()) if (tiles?.image === texture) tiles.setImage(texture);
      visit((object as Phaser.GameObjects.Container).list ?? []);
    }
  };
  for (const scene of texture.manager.game.scene.scenes) visit(scene.sys.displayList?.list ?? []);
}

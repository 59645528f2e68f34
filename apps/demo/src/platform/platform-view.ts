import { type Camera, mapBounds, type Point, type Rect } from "@cartouche/tilemap";
import type { World } from "../files/decoders.ts";
import type { Sprites } from "../shell/sprites.ts";
import { drawWallpaper } from "../shell/stage.ts";
import type { PlatformGame } from "./platform-game.ts";
import { touches } from "./terrain.ts";

/** The least of the world that shows, in pixels of the art. */
const MIN_VIEW = { width: 190, height: 184 };
/** The sky's picture ends here. */
const MAX_VIEW_HEIGHT = 480;

/** What one frame shows. */
interface Shot {
  readonly world: World;
  readonly game: PlatformGame;
  /** Where the cat's feet are, between two steps of the rules. */
  readonly feet: Point;
  /** A picture to scroll behind a map that has no layers for that. */
  readonly wall?: ImageBitmap;
}

export function feetOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Fits a camera to the canvas, at a whole zoom. A screen that is taller than the map gets more sky.
 * @param coveredHeight How much of the canvas's top lies under other things. The map can scroll clear of that.
 */
export function fitCamera(
  camera: Camera,
  { width, height }: HTMLCanvasElement,
  { map }: World,
  coveredHeight = 0,
): void {
  const fit = Math.floor(Math.min(width / MIN_VIEW.width, height / MIN_VIEW.height));
  const zoom = Math.max(1, fit, Math.ceil(height / MAX_VIEW_HEIGHT));
  const area = mapBounds(map);
  const sky = Math.max(coveredHeight / zoom, height / zoom - area.height);
  Object.assign(camera, { width, height, zoom, bounds: { ...area, y: area.y - sky, height: area.height + sky } });
}

export function drawPlatform(context: CanvasRenderingContext2D, camera: Camera, sprites: Sprites, shot: Shot): void {
  const { world, wall } = shot;
  if (wall) drawWallpaper(context, wall, camera.zoom, camera.view.x / 2, camera.view.y / 2);
  world.renderer.draw(context, camera, {
    timeMs: sprites.timeMs,
    afterLayer(layer) {
      if (layer !== world.map.layers.at(-1)) return;
      drawThings(context, sprites, shot.game);
      drawCat(context, sprites, shot);
      sprites.drawSparks(context);
    },
  });
}

function drawThings(context: CanvasRenderingContext2D, sprites: Sprites, game: PlatformGame): void {
  const { terrain, scarabs, scorpions, home } = game;
  for (const torch of terrain.all("torch")) {
    drawGlow(context, middleOf(torch), 44 + sprites.cycle(2, 130));
    sprites.draw(context, "torch", middleOf(torch), { frame: sprites.cycle(4, 130) });
  }
  for (const gate of terrain.all("gate")) sprites.draw(context, "gate", feetOf(gate), { standing: true });
  for (const ankh of terrain.all("ankh")) {
    sprites.draw(context, "ankh", feetOf(ankh), { standing: true, frame: touches(ankh, home) ? 1 : 0 });
  }
  for (const scarab of scarabs) {
    const { x, y } = middleOf(scarab);
    const hover = 1.5 * Math.sin(sprites.timeMs / 260 + x);
    sprites.draw(context, "scarab", { x, y: y - 1 + hover }, { frame: sprites.cycle(4, 120) });
  }
  for (const scorpion of scorpions) {
    const pose = { standing: true, flipX: scorpion.direction < 0, frame: sprites.cycle(2, 140) };
    sprites.draw(context, "scorpion", terrain.groundBelow(feetOf(scorpion)), pose);
  }
}

function drawGlow(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.fillStyle = "rgb(255 170 70 / 5%)";
  for (const share of [1, 0.72, 0.48, 0.28]) {
    context.beginPath();
    context.arc(x, y, radius * share, 0, 2 * Math.PI);
    context.fill();
  }
}

function drawCat(context: CanvasRenderingContext2D, sprites: Sprites, { game, feet }: Shot): void {
  const { cat, stunMs, terrain } = game;
  if (stunMs > 0 && sprites.cycle(2, 80) === 0) return;
  const [name, frame] =
    cat.airMs > 0
      ? [cat.speedY < 0 ? "cat-jump" : "cat-fall", 0]
      : cat.speedX === 0
        ? ["cat-stand", sprites.cycle(2, 600)]
        : ["cat-run", sprites.cycle(4, 90)];
  const pose = { frame, standing: true, flipX: cat.facesLeft, flipY: stunMs > 0 };
  const { x, y } = cat.airMs > 0 ? feet : terrain.groundBelow(feet);
  sprites.draw(context, name, { x, y: y + 1 }, pose);
}

import { EventManager } from "@cartouche/event-pool";
import { Controls, hint } from "../shell/controls.ts";
import { byId, showFigures } from "../shell/dom.ts";
import { formatCount } from "../shell/format.ts";
import { openCard, showCard } from "../shell/messages.ts";
import type { Scene, SceneContext } from "../shell/scene.ts";
import { THEME } from "../shell/speaker.ts";
import { ATLAS, Sprites } from "../shell/sprites.ts";
import { StepClock } from "../shell/step-clock.ts";
import { CELL, drawBoard, drawSnake, middleOf } from "./draw-snake.ts";
import { frameBoard } from "./frame-board.ts";
import { loadLevelList } from "./level-list.ts";
import { recordsTable } from "./records-table.ts";
import { type SnakeEvents, SnakeGame } from "./snake-game.ts";

const WALL = "world/wall.png";
const SOUNDS = {
  ate: "sounds/scarab.wav",
  crashed: "sounds/hurt.wav",
  passed: "sounds/ankh.wav",
  won: "sounds/win.wav",
} as const;

export async function openSnake(scene: SceneContext): Promise<Scene> {
  const { assets, speaker, signal, load } = scene;
  const [levels] = await Promise.all([loadLevelList(scene), load([ATLAS, WALL, THEME, ...Object.values(SOUNDS)])]);
  speaker.startMusic(scene);

  const events = new EventManager<SnakeEvents>();
  const sprites = new Sprites(assets);
  const newGame = (): SnakeGame => new SnakeGame(levels(), events, Math.random);
  let game = newGame();
  let clock = new StepClock(() => game.delayMs);
  let hasMoved = false;
  const restartClock = (): void => {
    clock = new StepClock(() => game.delayMs);
    hasMoved = false;
  };
  const restart = (): void => {
    game = newGame();
    restartClock();
  };
  new Controls(signal, (heading) => game.turn(heading));

  // Sound.
  for (const id of ["ate", "crashed", "passed", "won"] as const) {
    events.subscribe(id, () => speaker.play(assets.get(SOUNDS[id])));
  }

  // Display.
  const goal = (): string => `Eat ${formatCount(Math.max(1, game.level.pointsToPass - game.score), "scarab")}.`;
  const showEnd = (title: string): void => {
    const { score, levelIndex, distance } = game;
    const records = recordsTable({ score, level: levelIndex + 1, distance, playedAt: Date.now() });
    const body = [`You ate ${formatCount(score, "scarab")}.`, records];
    showCard({ title, body, buttons: { "Play again": restart }, interrupts: true });
  };
  events.subscribe("ate", (cell) => sprites.burst(middleOf(cell)));
  events.subscribe("crashed", (cell) => sprites.burst(middleOf(cell)));
  events.subscribe("crashed", () => showEnd("The round is over"));
  events.subscribe("won", () => showEnd("Every level is passed"));
  events.subscribe("passed", () => {
    game.nextLevel();
    restartClock();
    showCard({ title: `Level ${game.levelIndex + 1}`, body: [goal()], buttons: { Go: () => {} }, interrupts: true });
  });

  const keys = hint({ keyboard: "Steer with the arrows or WASD. P pauses.", touch: "Swipe, or use the arrows." });
  showCard({ title: "Snake", body: [`${goal()} The edges wrap. ${keys}`, recordsTable()], buttons: { Play: restart } });

  return {
    layout: "snake",
    frame(context, elapsedMs) {
      game.levels = levels();
      if (openCard() === undefined) {
        clock.advance(elapsedMs, () => {
          game.move();
          hasMoved = true;
        });
      }
      events.update();
      sprites.timeMs += elapsedMs;

      showFigures(byId("hud"), {
        Level: `${game.levelIndex + 1}/${Math.max(game.levels.length, game.levelIndex + 1)}`,
        Score: `${game.score}/${game.level.pointsToPass}`,
        Speed: `${(1000 / game.delayMs).toFixed(1)}/s`,
        Distance: game.distance,
      });
      frameBoard(context, game.level.width * CELL, game.level.height * CELL, assets.get(WALL), () => {
        drawBoard(context, sprites, game.level);
        for (const ball of game.balls)
          sprites.draw(context, "scarab", middleOf(ball), { frame: sprites.cycle(4, 150) });
        drawSnake(context, sprites, game, hasMoved && game.playing ? clock.fraction : 1);
        sprites.drawSparks(context);
      });
    },
  };
}

import type { AssetPath } from "virtual:cartouche";
import { AssetError, type Decoder, type LoadProgress } from "@cartouche/assets";
import type { GameFiles } from "../files/game-files.ts";
import { element } from "./dom.ts";
import { formatError, isNetworkFault, ScriptError } from "./failures.ts";
import { ageMessages, hideCard, openCard, showCard, showToast } from "./messages.ts";
import type { OpenScene, Scene } from "./scene.ts";
import type { Speaker } from "./speaker.ts";
import { keepSharp } from "./stage.ts";

/** After a longer hitch the game loses time, so that it does not run ahead of the player. */
const MAX_FRAME_MS = 100;
const LOADING = "Loading";

interface Hooks {
  openFiles(): Promise<GameFiles>;
  onShown?(): void;
}

/** Loads one scene at a time, runs it on every frame, and explains a failure. */
export class Director {
  scene: Scene | undefined;
  readonly #speaker: Speaker;
  readonly #hooks: Hooks;
  #files: GameFiles | undefined;
  /** The scene that the player asked for last. */
  #wanted: OpenScene | undefined;
  #visit = new AbortController();
  /** Frees the assets of the scenes that were left. */
  #releases: (() => void)[] = [];

  constructor(canvas: HTMLCanvasElement, speaker: Speaker, hooks: Hooks) {
    this.#speaker = speaker;
    this.#hooks = hooks;
    const context = canvas.getContext("2d", { alpha: false })!;
    const run = (elapsedMs: number): void => {
      if (!this.scene?.frame || canvas.width * canvas.height === 0) return;
      context.resetTransform();
      context.imageSmoothingEnabled = false;
      try {
        this.scene.frame(context, elapsedMs);
      } catch (error) {
        this.#fail(error);
      }
    };
    let last: number | undefined;
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      this.#files?.assetEvents.update();
      const elapsedMs = Math.min(now - (last ?? now), MAX_FRAME_MS);
      ageMessages(elapsedMs);
      run(elapsedMs);
      last = now;
    };
    requestAnimationFrame(onFrame);
    keepSharp(canvas, () => run(0));
  }

  async show(open: OpenScene): Promise<void> {
    this.#leave();
    this.#wanted = open;
    const { signal } = this.#visit;
    const earlier = this.#releases.length;
    const bar = element("progress", { value: 0, ariaLabel: LOADING });
    showCard({ title: LOADING, body: [bar] });
    try {
      const files = await this.#hooks.openFiles();
      if (!this.#files) files.assetEvents.subscribe("failure", ({ path, error }) => this.#report(path, error));
      this.#files = files;
      const fractions: number[] = [];
      const load = async (paths: readonly AssetPath[], options?: { decoder: Decoder }): Promise<void> => {
        const index = fractions.push(0) - 1;
        // The bar follows the slowest of a scene's loads.
        const onProgress = ({ fraction }: LoadProgress): void => {
          fractions[index] = fraction;
          bar.value = Math.min(...fractions);
        };
        let held = paths;
        try {
          await files.assets.load(paths, { ...options, signal, onProgress });
        } catch (error) {
          // A load that fails keeps the files that did arrive. To release the others would undo a later load of them.
          if (error instanceof AssetError) held = paths.filter((path) => !error.failures.has(path));
          throw error;
        } finally {
          // One that is aborted keeps none.
          if (!signal.aborted) this.#releases.push(() => files.assets.release(held));
        }
      };
      signal.throwIfAborted();
      const scene = await open({ ...files, speaker: this.#speaker, signal, load });
      signal.throwIfAborted();
      // Only now, so that what both scenes use is never freed and decoded again.
      for (const release of this.#releases.splice(0, earlier)) release();
      if (openCard() === LOADING) hideCard();
      this.scene = scene;
      document.body.dataset.layout = scene.layout;
      this.#hooks.onShown?.();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #leave(): void {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.scene = undefined;
    delete document.body.dataset.layout;
    showToast("");
  }

  /** A file that fails during play keeps its old value, so the game goes on. One that left with its mod is no fault. */
  #report(path: string, error: AssetError): void {
    const { mounts, mods, assets } = this.#files!;
    if (!this.scene || !mounts.stat(path)) return;
    if (mods.culprit(error)) showToast(`${mods.blame(error)} ${formatError(error)}`);
    else if (assets.has(path as AssetPath)) showToast(formatError(error));
  }

  #fail(error: unknown): void {
    this.#leave();
    const failure = firstFailure(error);
    const title = "That did not load";
    const body = [formatError(failure)];
    const retry = (): Promise<void> => this.show(this.#wanted!);
    if (this.#files?.mods.count && !isNetworkFault(failure)) {
      const { mods, mounts } = this.#files;
      // Whichever way the mods change, the scene gets another try, once the loader has heard of it.
      const { signal } = this.#visit;
      const unwatch = mounts.watch(() => queueMicrotask(() => signal.aborted || retry()));
      signal.addEventListener("abort", unwatch);
      showCard({
        title,
        body: [mods.blame(failure), ...body],
        buttons: { "Play without mods": () => mods.removeAll() },
      });
    } else {
      // Any other fault may be gone from the latest release, and only a reload gets there.
      const mayPass = isNetworkFault(failure) && !(failure instanceof ScriptError);
      showCard({ title, body, buttons: { "Try again": mayPass ? retry : () => location.reload() } });
    }
  }
}

function firstFailure(error: unknown): unknown {
  return (error instanceof AssetError && [...error.failures.values()][0]) || error;
}

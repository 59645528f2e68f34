import type { SceneContext } from "./scene.ts";

export const THEME = "music/theme.mp3";
const MUTED_KEY = "cartouche-demo-muted";

/** Plays the games' sounds and music, behind one switch, which stays as it was left. */
export class Speaker {
  readonly #audio = new AudioContext();
  readonly #volume = new GainNode(this.#audio);
  readonly #toggle: HTMLButtonElement;
  #isOn = !wasMuted();
  #music: { readonly buffer: AudioBuffer; readonly source: AudioBufferSourceNode } | undefined;

  constructor(toggle: HTMLButtonElement) {
    this.#volume.connect(this.#audio.destination);
    this.#toggle = toggle;
    toggle.addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      rememberMuted(!this.#isOn);
    });
    this.follow((isOn) => {
      toggle.setAttribute("aria-pressed", `${isOn}`);
      this.#volume.gain.value = isOn ? 1 : 0;
    });
    // A browser keeps a page silent until the player has touched it.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#audio.resume());
    document.addEventListener("visibilitychange", () => this.#audio[document.hidden ? "suspend" : "resume"]());
  }

  /** Tells where the switch stands, now and whenever it is flipped. */
  follow(listener: (isOn: boolean) => void, signal?: AbortSignal): void {
    listener(this.#isOn);
    this.#toggle.addEventListener("click", () => listener(this.#isOn), { signal });
  }

  play(buffer: AudioBuffer, { loop = false } = {}): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.#audio, { buffer, loop });
    source.connect(this.#volume);
    source.start();
    return source;
  }

  /**
   * Loops the theme, which the scene has loaded, or lets it play on. It is a late sound, so on a first visit the load
   * does not wait for it, and it joins in when it has arrived.
   */
  startMusic({ assets, assetEvents, signal }: SceneContext): void {
    const follow = (): void => {
      const buffer = assets.get(THEME);
      if (buffer === this.#music?.buffer) return;
      this.stopMusic();
      this.#music = { buffer, source: this.play(buffer, { loop: true }) };
    };
    follow();
    assetEvents.subscribe("reload", follow, { signal });
  }

  stopMusic(): void {
    this.#music?.source.stop();
    this.#music = undefined;
  }
}

function wasMuted(): boolean {
  try {
    return localStorage.getItem(MUTED_KEY) === "true";
  } catch {
    return false;
  }
}

function rememberMuted(isMuted: boolean): void {
  try {
    localStorage.setItem(MUTED_KEY, `${isMuted}`);
  } catch {
    // Where storage is blocked, the switch lasts for this visit.
  }
}

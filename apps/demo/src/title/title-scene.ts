import { showCard } from "../shell/messages.ts";
import type { OpenScene } from "../shell/scene.ts";
import { START_FILES, titleView } from "./title-view.ts";

interface Menu {
  readonly title: string;
  readonly text: string;
  /** Where it leads besides the games: hashes, by their buttons' labels. */
  readonly extras?: Record<string, string>;
}

export function openTitle({ title, text, extras }: Menu): OpenScene {
  return async (scene) => {
    await scene.load(START_FILES);
    scene.speaker.startMusic(scene);
    const places = Object.entries({ "Run the dunes": "dunes", "Play Snake": "snake", ...extras });
    const buttons = Object.fromEntries(places.map(([label, hash]) => [label, (): string => (location.hash = hash)]));
    showCard({ title, body: [text], buttons });
    return { layout: "title", frame: titleView(scene.assets) };
  };
}

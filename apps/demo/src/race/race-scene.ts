import { byId, element } from "../shell/dom.ts";
import type { Scene, SceneContext } from "../shell/scene.ts";
import { THEME } from "../shell/speaker.ts";
import { Lane } from "./lane.ts";
import { Link, type LinkSpeed } from "./link.ts";
import { openRaceHost } from "./race-host.ts";
import "./race.css";

/** Those of `cartouche measure`. */
const LINKS = {
  "Slow 4G": { mbits: 1.6, roundTripMs: 150 },
  "4G": { mbits: 9, roundTripMs: 150 },
  Broadband: { mbits: 20, roundTripMs: 50 },
} satisfies Record<string, LinkSpeed>;
type LinkName = keyof typeof LINKS;

/** Times that are closer than this ratio differ by chance. */
const DRAW = 1.1;

const METHOD =
  "Both sides run the same code and fetch the same files, with nothing cached. Each has a link of its own, which " +
  "this page simulates: pale is a request's round trip, solid its reply, and the dashed line the game's start. " +
  "Decoding is real. Loose text is gzipped. Headers and scripts are not counted, nor is the pack's reader. Most of the gain is the " +
  "music: a game that already loads its own in the background has far less to win.";

/** The game's start, at the same moment from loose files and from the pack. */
export async function openRace({ speaker, signal }: SceneContext): Promise<Scene> {
  if (import.meta.env.DEV) throw new Error("The dev server makes no pack to race. Run npm start.");
  const host = await openRaceHost(signal);
  signal.throwIfAborted();
  speaker.stopMusic();

  const verdict = element("h2", { ariaLive: "polite" });
  const caption = element("p", { className: "caption" });
  const track = element("div", { className: "lanes" });
  const buttons = (Object.keys(LINKS) as LinkName[]).map((name) =>
    element("button", { type: "button", onclick: () => start(name) }, name),
  );
  let chosen: LinkName = "4G";
  let heat = new AbortController();
  let lanes: Lane[] = [];

  async function start(name: LinkName): Promise<void> {
    heat.abort();
    heat = new AbortController();
    const { signal } = heat;
    const speed = LINKS[name];
    chosen = name;
    for (const button of buttons) button.setAttribute("aria-current", `${button.textContent === name}`);
    verdict.textContent = "One game, loading twice…";
    caption.textContent =
      `A first visit on a simulated link of ${speed.mbits} Mbit/s and ${speed.roundTripMs} ms. Like most games, ` +
      "this one loads its sounds before it starts. The pack lets them come late, and its music joins in then.";

    const loose = new Lane("Loose files", new Link(speed, signal));
    const packed = new Lane("One pack", new Link(speed, signal));
    lanes = [loose, packed];
    track.replaceChildren(loose.element, packed.element);
    // A hidden tab's timers are held back, which would falsify the times. It starts when it shows.
    if (document.hidden) return;
    const playPack = async (): Promise<void> => {
      const assets = await packed.run(host.openPack, signal);
      if (!assets || signal.aborted) return;
      const music = speaker.play(assets.get(THEME), { loop: true });
      signal.addEventListener("abort", () => music.stop());
    };
    await Promise.all([loose.run(host.openLoose, signal), playPack()]);
    if (!signal.aborted) verdict.textContent = judge(loose.readyMs, packed.readyMs);
  }

  const restartIfRunning = (): unknown => lanes.some(({ endMs }) => endMs === undefined) && start(chosen);
  document.addEventListener("visibilitychange", restartIfRunning, { signal });
  signal.addEventListener("abort", () => heat.abort());

  const choices = element("div", { className: "choices" }, element("small", {}, "Race on"), ...buttons);
  byId("race").replaceChildren(verdict, choices, caption, track, element("p", { className: "aside" }, METHOD));
  void start(chosen);

  return {
    layout: "race",
    frame(_, elapsedMs) {
      const spanMs = 1.03 * Math.max(4 * LINKS[chosen].roundTripMs, ...lanes.map((lane) => lane.spanMs));
      for (const lane of lanes) lane.draw(elapsedMs, spanMs);
    },
  };
}

function judge(looseMs: number | undefined, packMs: number | undefined): string {
  if (looseMs === undefined || packMs === undefined) return "No result: a side did not load";
  const ratio = Math.max(looseMs, packMs) / Math.min(looseMs, packMs);
  if (ratio < DRAW) return "A draw";
  return `${packMs < looseMs ? "The pack" : "Loose files"} started ${ratio.toFixed(1)}× as soon`;
}

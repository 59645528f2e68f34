import { expect, test } from "vitest";
import { PACKED, play, type Tab, useReleaseSites } from "./testing/release-site.ts";

const newSite = useReleaseSites();
const SEEDS = Array.from({ length: Number(process.env.CARTOUCHE_SEEDS ?? 2) }, (_, i) => i + 1);
const STEPS = 30;

interface OpenTab {
  readonly tab: Tab;
  /** Of its release. */
  readonly number: number;
  hasPrefetched?: boolean;
}

test.each(SEEDS)(
  "tabs open, prefetch, reload and close while releases are deployed and the network fails (seed %i)",
  async (seed) => {
    let random = 7919 * seed;
    const below = (limit: number): number => {
      random = (random * 48_271) % 2_147_483_647;
      return random % limit;
    };
    const site = await newSite();
    const tabs: OpenTab[] = [];
    const steps: string[] = [];
    const story = (): string => steps.join(", ");
    let deployed = 1;
    /** The last release that has said that it plays offline. */
    let promised = 0;
    let checkedPrefetches = 0;
    await site.deploy(deployed);

    /** A page may fail to start while the network does, but not from one release's HTML and another's script. */
    async function start(loading: Promise<Tab>): Promise<void> {
      const tab = await loading.catch(() => undefined);
      const number = await tab?.evaluate<number>("globalThis.release?.ready.then((is) => is && number)");
      if (!site.fault) expect(number, story()).toBe(deployed);
      if (number) tabs.push({ tab: tab!, number });
      else await tab?.close();
    }

    async function checkOwnFiles({ tab, number, hasPrefetched }: OpenTab): Promise<void> {
      const failures = site.fault ? ["! network", "! changed"] : number < deployed ? ["! changed"] : [];
      const others = (await play(tab)).filter((text) => !failures.includes(text));
      expect(others, `rule 1: ${story()}`).toEqual([`${number}`]);
      if (!hasPrefetched) return;
      expect(await play(tab, PACKED), `rule 3: ${story()}`).toEqual([`${number}`]);
      checkedPrefetches++;
    }

    async function checkOffline(): Promise<void> {
      if (promised === 0) return;
      const [number, ...others] = await site.playOffline();
      expect(others, `rule 2: ${story()}`).toEqual([]);
      expect(Number(number), `rule 2: ${story()}`).toBeGreaterThanOrEqual(promised);
    }

    const actions: Record<string, () => unknown> = {
      open: () => start(site.open()),
      async deploy() {
        site.host.quirks = { fallbackPage: below(2) === 0 };
        await site.deploy(++deployed);
        await start(site.open());
      },
      breakNetwork() {
        let left = below(6);
        const picks = [
          () => left-- <= 0,
          (path: string) => path.endsWith(".cart"),
          (path: string) => path === "later.js",
        ];
        const fails = picks[below(picks.length)]!;
        site.fault = (path) => fails(path) && "refuse";
      },
      mendNetwork: () => (site.fault = undefined),
      mendAndStopWorker: () => site.stopWorker().then(() => (site.fault = undefined)),
      checkOffline,
    };
    const tabActions: Record<string, (open: OpenTab) => unknown> = {
      read: checkOwnFiles,
      async prefetch(open) {
        open.hasPrefetched ||= (await open.tab.evaluate("prefetch().catch(() => {})")) === 0;
        const { fault } = site;
        site.fault = () => "refuse";
        if (open.hasPrefetched) await checkOwnFiles(open);
        site.fault = fault;
        if (await open.tab.evaluate("release.playsOffline()")) promised = Math.max(promised, open.number);
      },
      async download({ tab, number }) {
        const failure = await tab.evaluate("release.download().catch((error) => error.cause.code)");
        if (!site.fault && number === deployed) expect(failure, `rule 4: ${story()}`).toBeUndefined();
        if (failure) return;
        expect(await tab.evaluate("release.playsOffline()"), `rule 4: ${story()}`).toBe(true);
        promised = Math.max(promised, number);
      },
      reload(open) {
        tabs.splice(tabs.indexOf(open), 1);
        return start(open.tab.reload().then(() => open.tab));
      },
      close: (open) => tabs.splice(tabs.indexOf(open), 1)[0]!.tab.close(),
    };

    await start(site.open());
    // With most seeds, something is at stake from the start.
    if (seed % 4 > 0) await tabActions.download!(tabs[0]!);
    for (let step = 0; step < STEPS; step++) {
      const open = tabs.length > 0 && below(2) === 0 ? tabs.at(-1 - below(Math.min(tabs.length, 3))) : undefined;
      const names = Object.keys(open ? tabActions : actions);
      const name = names[below(names.length)]!;
      steps.push(open ? `${name} ${open.number}` : name);
      await (open ? tabActions[name]!(open) : actions[name]!());
      if (tabs.length > 3) await tabs.shift()!.tab.close();
    }
    site.fault = undefined;
    await start(site.open());
    await checkOffline();
    for (const name of ["prefetch", "download"]) await tabActions[name]!(tabs.at(-1)!);
    for (const open of tabs) await checkOwnFiles(open);
    await checkOffline();
    expect(checkedPrefetches, story()).toBeGreaterThan(0);
  },
  240_000,
);

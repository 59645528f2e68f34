import { attempt, isWebKit, type Observations, pause } from "./observe.ts";

let familyCount = 0;

/** A face of a new family. Its URL is new too, since browsers skip steps for a font that they have in memory. */
function newFace(source = "url(assets/a.ttf?N)", descriptors?: FontFaceDescriptors) {
  const family = `Family${++familyCount}`;
  return { face: new FontFace(family, source.replaceAll("?N", `?${family}`), descriptors), font: `100px ${family}` };
}

/** The font's one letter is as wide as it is high. */
function isDrawnWith(font: string): boolean {
  return Object.assign(document.createElement("canvas").getContext("2d")!, { font }).measureText("A").width === 100;
}

/** What a step gives, and the events of the font set until it is at rest again. */
function announced(step: () => Promise<unknown>): () => Promise<unknown> {
  return async () => {
    const { fonts } = document;
    const [log, listening] = [[] as unknown[], new AbortController()];
    for (const type of ["loading", "loadingdone", "loadingerror"]) {
      const note = (event: Event & { fontfaces?: FontFace[] }) =>
        log.push([
          type,
          (event.fontfaces ?? []).map((face) => `${face.family} ${face.status} ${fonts.has(face)}`).sort(),
        ]);
      fonts.addEventListener(type, note, listening);
    }
    const result = await step();
    await fonts.ready;
    await pause(50);
    listening.abort();
    fonts.clear();
    // WebKit fires none of the events.
    return [result, isWebKit || log, fonts.status];
  };
}

const steps: Observations = {
  async "a font that is loaded and then added"() {
    const { face, font } = newFace();
    const states: unknown[] = [face instanceof FontFace, face.constructor === FontFace, face.status];
    const loading = face.load();
    states.push(face.status, loading === face.loaded, (await loading) === face, face.status, isDrawnWith(font));
    document.fonts.add(face);
    return [states, document.fonts.check(font, "A"), isDrawnWith(font), document.fonts.delete(face), isDrawnWith(font)];
  },
  async "a font that is added and then loaded"() {
    const { face, font } = newFace();
    const { fonts } = document;
    const state = (): unknown[] => [face.status, fonts.check(font, "A"), fonts.has(face), fonts.size];
    const states = [fonts.add(face) === fonts, state()];
    face.load();
    states.push(state());
    await (isWebKit ? face.loaded : fonts.ready);
    return [states, state(), isDrawnWith(font)];
  },
  async "a font that is added while it loads, and polled"() {
    const { face, font } = newFace();
    face.load();
    document.fonts.add(face);
    while (!document.fonts.check(font, "A")) await pause();
    return isDrawnWith(font);
  },
  async "a font that nothing uses"() {
    const { face } = newFace();
    document.fonts.add(face);
    await pause(50);
    return face.status;
  },
  async "a font that a canvas uses"() {
    const { face, font } = newFace();
    document.fonts.add(face);
    const early = isDrawnWith(font);
    await face.loaded;
    return [early, isDrawnWith(font)];
  },
  async "a font that an element uses"() {
    const { face, font } = newFace();
    document.fonts.add(face);
    const span = document.body.appendChild(Object.assign(document.createElement("span"), { textContent: "A" }));
    span.style.font = font;
    span.getBoundingClientRect();
    await (isWebKit ? face.loaded : document.fonts.ready);
    const seen = [face.status, span.offsetWidth];
    span.remove();
    return seen;
  },
  async "fonts that the set loads by their descriptors"() {
    const { face: bold, font } = newFace(undefined, { weight: "700" });
    const light = new FontFace(bold.family, "url(assets/a.ttf?light)", { weight: "300" });
    for (const face of [bold, light]) document.fonts.add(face);
    const loaded = await document.fonts.load(`bold ${font}`, "A");
    return [loaded.map((face) => face === bold), bold.status, light.status, isDrawnWith(`bold ${font}`)];
  },
  async "the members of the set"() {
    const faces = [newFace().face, newFace().face];
    for (const face of [...faces, faces[0]!]) document.fonts.add(face);
    await faces[0]!.load();
    const visited: FontFace[] = [];
    document.fonts.forEach((face) => void visited.push(face));
    return [[...document.fonts], visited].map((members) => members.map((face) => faces.indexOf(face)));
  },
  async "the first source that works"() {
    const { face } = newFace(`local("No, such"), url( "assets/f (1), b.ttf" ) format("truetype")`);
    return (await face.load()).status;
  },
  async "fonts that fail beside one that loads"() {
    const made = ["a", "bad", "gone"].map((name) => newFace(`url(assets/${name}.ttf?N)`));
    for (const { face } of made) document.fonts.add(face);
    const loads = await Promise.all(made.map(({ face }) => attempt(() => face.load().then(({ status }) => status))));
    const byName = made.map(({ font }) => attempt(async () => (await document.fonts.load(font, "A")).length));
    const counts = await Promise.all(byName);
    // WebKit passes over a face that has failed, where the others reject.
    return [loads, isWebKit || counts, made.map(({ font }) => document.fonts.check(font, "A"))];
  },
};

export const fontObservations: Observations = Object.fromEntries(
  Object.entries(steps).map(([name, step]) => [name, announced(step)]),
);

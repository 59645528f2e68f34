import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor, overrideConstructor } from "../adapter/override.ts";
import { FontEvents } from "./font-events.ts";
import { PackedFont, parseFontSources } from "./packed-font.ts";

/**
 * A source that fails with no request. WebKit never tries a missing local font, nor a URL that has failed before, and the
 * other browsers warn of a font that is not one.
 */
function failingSource(): string {
  return /(Chrome|Firefox)\//.test(navigator.userAgent) ? 'local("No such font")' : `url(data:,${Math.random()})`;
}

/**
 * A `FontFace` cannot be given another source, so the page's font set holds others in its place. The first is a
 * placeholder with the same descriptors: the browser answers `check` by it, and tries to load it when text needs the
 * font. That starts the real load, and a face made from the bytes then takes over.
 */
export function serveFonts(pack: Connection): (() => void)[] {
  // A worker has `fonts` on its global scope, and not every browser names the class.
  const set = (globalThis.document ?? globalThis).fonts;
  const prototype: FontFaceSet = Object.getPrototypeOf(set);
  const { add, delete: remove, forEach, has } = prototype;
  const events = new FontEvents(set, Object.getOwnPropertyDescriptor(prototype, "ready")!.get!.bind(set));
  /** By the game's face, and by those that stand for it. */
  const fonts = new WeakMap<FontFace, PackedFont>();
  const outerOf = (member: FontFace): FontFace => fonts.get(member)?.face ?? member;

  function members(): FontFace[] {
    const faces: FontFace[] = [];
    forEach.call(set, (face) => faces.push(face));
    return faces;
  }

  /** The loads of the fonts whose placeholder the browser has tried, which start if they have not. */
  function loadNeeded(): Promise<unknown>[] {
    return members().flatMap((member) => (member.status === "unloaded" ? [] : (fonts.get(member)?.load() ?? [])));
  }

  /** The member for a face that is being added. */
  function enrol(font: PackedFont): FontFace {
    if (!font.member) {
      const placeholder = font.createFace(failingSource());
      font.member = placeholder;
      placeholder.loaded.catch(() => void font.load());
      // To the set, a font that has failed is then one that has failed.
      font.face.loaded.catch(() => placeholder.load()).catch(() => {});
      font.onStart = () => has.call(set, placeholder) && events.add(font.face);
      font.onLoad = (loaded) => {
        fonts.set(loaded, font);
        if (!has.call(set, placeholder)) return;
        // Of two faces that match, the later wins, so the order is kept.
        const all = members();
        for (const member of all.slice(all.indexOf(placeholder))) {
          remove.call(set, member);
          add.call(set, member === placeholder ? loaded : member);
        }
      };
    }
    fonts.set(font.member, font);
    if (font.face.status === "loading") events.add(font.face);
    return font.member;
  }

  /** A placeholder that the page's policy refuses is never tried, so nothing would tell when its font is needed. */
  function onViolation({ effectiveDirective }: SecurityPolicyViolationEvent): void {
    if (effectiveDirective === "font-src") for (const member of members()) fonts.get(member)?.load();
  }
  addEventListener("securitypolicyviolation", onViolation);

  return [
    () => removeEventListener("securitypolicyviolation", onViolation),
    events.listen(loadNeeded, outerOf),
    overrideConstructor(globalThis, "FontFace", (args, construct) => {
      const face = construct(...args);
      const sources = typeof args[1] === "string" && face.status === "unloaded" ? parseFontSources(args[1]) : [];
      if (sources.some(({ url }) => pack.claims(url))) {
        // A face has its descriptors as properties, those that were set later too.
        fonts.set(face, new PackedFont(face, sources, pack, (source) => construct(args[0], source, face as never)));
      }
      return face;
    }),
    override(
      prototype,
      "add",
      (original) =>
        function (this: FontFaceSet, face) {
          const font = fonts.get(face);
          return original.call(this, font ? enrol(font) : face);
        },
    ),
    ...(["has", "delete"] as const).map((name) =>
      override(
        prototype,
        name,
        (original) =>
          function (this: FontFaceSet, face: FontFace) {
            return original.call(this, fonts.get(face)?.member ?? face);
          },
      ),
    ),
    ...(["keys", "values", "entries", Symbol.iterator] as const).map((name) =>
      override(prototype as unknown as Record<typeof name, () => unknown>, name, () => () => {
        return new Set(members().map(outerOf))[name]();
      }),
    ),
    override(prototype, "forEach", () => (visit, thisArgument) => {
      for (const face of members().map(outerOf)) visit.call(thisArgument, face, face, set);
    }),
    override(
      prototype,
      "load",
      (load) =>
        async function (this: FontFaceSet, ...args) {
          if (members().some((member) => outerOf(member) !== member && member.status !== "loaded")) {
            await Promise.allSettled([load.apply(this, args)]);
            await Promise.allSettled(loadNeeded());
          }
          return (await load.apply(this, args)).map(outerOf);
        },
    ),
    overrideAccessor(prototype, "status", (original) => ({
      get() {
        loadNeeded();
        return events.ended ? "loading" : original.get.call(this);
      },
    })),
    overrideAccessor(prototype, "ready", (original) => ({
      async get() {
        await original.get.call(this);
        loadNeeded();
        await events.ended;
        return this;
      },
    })),
  ];
}

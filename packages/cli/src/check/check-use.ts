import { buffer } from "node:stream/consumers";
import type { Archive } from "@cartouche/archive";
import { chunksOf } from "@cartouche/archive/kit";
import { readEach } from "../read-each.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Finding } from "./finding.ts";

/** Code, and the settings that it may read. What a pack has beside it, `game.cart.js` and `.json`, opens nothing. */
const CODE = /(?<!\.cart)\.([cm]?js|html?|json)$/i;
/** Markup that may name a pack and does not open it. */
const INERT = /<!--.*?(?:-->|$)|<link\b[^<>]*/gis;
/** The end of a name that is put together as the game runs, as in `${level}.cart` or `level + ".cart"`. */
const BUILT_NAME = /(\}|\+\s?["'`]|concat\([^()]{0,80}["'`])\.cart["'`?]/;
/** What tells a plugin's releases apart, as in `game-1a2b3c4d.cart`. */
const RELEASE = /-[\da-f]{8,}(?=\.cart$)/;
const MAX_CODE_BYTES = 256 * 2 ** 20;

/** The packs of a game that nothing in its code names, so that players never get them. */
export async function checkUse(game: Archive, packs: readonly string[], terminal: Terminal): Promise<Finding[]> {
  const unused = new Set(packs);
  if (unused.size === 0) return [];
  const code = [...game.list()].filter(({ path, size }) => CODE.test(path) && size <= MAX_CODE_BYTES);
  await readEach(game, code, terminal, {
    label: "Checking",
    async onFile(path, content) {
      const whole = (await buffer(chunksOf(content))).toString();
      const text = (/\.html?$/i.test(path) ? whole.replace(INERT, "") : whole).replaceAll(".cart.js", "");
      if (BUILT_NAME.test(text)) unused.clear();
      // Bundlers and URLs each escape other characters in their own way, so only the plain end of a name is sought.
      for (const pack of unused) if (text.includes(pack.split(/[^\w.-]/).at(-1)!)) unused.delete(pack);
    },
    // `checkAssets` reports those.
    onFault() {},
  });

  const used = new Set(packs.filter((path) => !unused.has(path)).map((path) => path.replace(RELEASE, "")));
  return Array.from(unused, (path) => {
    const isEarlierRelease = used.has(path.replace(RELEASE, ""));
    return {
      severity: isEarlierRelease ? "warning" : "fault",
      code: "unused-pack",
      paths: [path],
      message: `No script opens ${quote(path)}`,
      remedy: isEarlierRelease
        ? "It is of an earlier release: remove it, unless it is for those who are still playing that"
        : 'Remove it and run "cartouche wrap" on the game, or open it in your code with openCart',
    };
  });
}

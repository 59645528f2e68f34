import { Buffer } from "node:buffer";
import { frameAt, type Visit } from "../browser/index.ts";
import { formatSeconds } from "./results.ts";

/** The time between two columns is the least of these that gives no more than `MAX_COLUMNS`. */
const STEPS_MS = [100, 250, 500, 1000, 2000, 5000, 10_000, 30_000];
const MAX_COLUMNS = 14;

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
  body { margin: 2rem }
  section { overflow-x: auto }
  table { width: 100%; min-width: 64rem; table-layout: fixed; border-spacing: 4px }
  th, td { font-weight: normal; text-align: left; vertical-align: bottom; overflow-wrap: anywhere }
  tr > :first-child { width: 240px; padding-right: 1rem }
  img { display: block; box-sizing: border-box; width: 100%; border: 3px solid #8884 }
  .started img, th img { border-color: #1a9850 }`;

/** A row of the filmstrip. */
export interface Strip {
  readonly game: string;
  readonly visit: Pick<Visit, "frames" | "firstScreenMs">;
}

/** One page that needs no other file, with a table for each title, in which the games' rows share their times. */
export function formatFilmstrip(summary: string, tables: Record<string, readonly Strip[]>): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Filmstrip</title>
<style>${STYLE}</style>
<h1>Filmstrip</h1>
<p>${escapeHtml(summary)}</p>
<p>A green border marks the first screen and what follows it. If that is the wrong screen, name it with <code>--until</code>.</p>
${Object.entries(tables).map(formatTable).join("\n")}
</html>
`;
}

function formatTable([title, strips]: [string, readonly Strip[]]): string {
  const lastMs = Math.max(...strips.map(({ visit }) => visit.firstScreenMs ?? visit.frames.at(-1)?.ms ?? 0));
  const stepMs = STEPS_MS.find((ms) => lastMs / ms <= MAX_COLUMNS - 2) ?? lastMs / (MAX_COLUMNS - 2);
  const times = Array.from({ length: Math.ceil(lastMs / stepMs) + 2 }, (_, i) => (i + 1) * stepMs);
  const rows = strips.map(({ game, visit: { frames, firstScreenMs } }) => {
    const picture = (ms: number): string => {
      const frame = frameAt(frames, ms);
      if (!frame) return "";
      return `<img alt="${formatSeconds(ms)}" src="data:image/jpeg;base64,${Buffer.from(frame.jpeg).toString("base64")}">`;
    };
    const found =
      firstScreenMs === undefined ? "no first screen" : formatSeconds(firstScreenMs) + picture(firstScreenMs);
    const cells = times.map((ms) => `<td${ms >= (firstScreenMs ?? Infinity) ? ' class="started"' : ""}>${picture(ms)}`);
    return `<tr><th scope="row"><b>${escapeHtml(game)}</b><br>${found}${cells.join("")}`;
  });
  const heads = times.map((ms) => `<th scope="col">${formatSeconds(ms)}`).join("");
  return `<h2>${escapeHtml(title)}</h2>\n<section><table>\n<tr><td>${heads}\n${rows.join("\n")}\n</table></section>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

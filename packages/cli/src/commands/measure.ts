import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import { fileError } from "@cartouche/archive/node/internal";
import { Command, InvalidArgumentError } from "commander";
import { allowHostOption, type LinkShape, type Visit } from "../browser/index.ts";
import { nameSome } from "../check/finding.ts";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { formatFilmstrip, type Strip } from "../measure/filmstrip.ts";
import { formatLink, linkOption } from "../measure/link-option.ts";
import { FailedVisit, measureGames } from "../measure/measure-games.ts";
import { formatComparison, formatResult, formatSeconds, medianOf, resultsOf } from "../measure/results.ts";
import { parseCount } from "../parse-count.ts";
import { formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

const MAX_ERRORS = 5;

interface MeasureFlags {
  link: LinkShape;
  until?: string;
  runs: number;
  maxSeconds?: number;
  allowHost?: string[];
  filmstrip?: string;
  json?: boolean;
}

export function measureCommand(terminal: Terminal): Command {
  return new Command("measure")
    .description("time how soon games show their first screen, in the installed browser")
    .argument("<game...>", "a built game's folder or ZIP; later ones are compared with the first")
    .addOption(linkOption())
    .option("--until <expression>", "JavaScript that is true in the page once the first screen shows", parseExpression)
    .option("--runs <count>", "how often to load each game", parseCount, 3)
    .option("--max-seconds <seconds>", "fail if a game's first screen takes longer", parseSeconds)
    .addOption(allowHostOption())
    .option("--filmstrip <file>", "the HTML file to write; by default, in the temporary folder", parseHtmlPath)
    .option("--json", "print the figures as JSON")
    .addHelpText(
      "after",
      examples("measure dist fast", `measure game.zip --until "window.menuIsShown" --max-seconds 5`),
    )
    .action((games: string[], flags: MeasureFlags) => measure(games, flags, terminal));
}

async function measure(locations: string[], flags: MeasureFlags, terminal: Terminal): Promise<void> {
  const { link, until, runs, maxSeconds = Infinity } = flags;
  const games = await measureGames(locations, {
    link,
    until,
    runs,
    allowedHosts: flags.allowHost,
    signal: terminal.signal,
    onVisit: (game, run) => flags.json || terminal.warn(`Run ${run} of ${runs}: ${game}`),
  }).catch(async (error: unknown) => {
    throw error instanceof FailedVisit ? await explain(error, flags) : error;
  });

  const results = resultsOf(games, link);
  const method = `Over ${formatLink(link)}, ${runs > 1 ? `the median of ${runs} runs` : "one run"}.`;
  const comparisons = results.slice(1).map((result) => formatComparison(results[0]!, result));
  const strips = (which: "first" | "second"): Strip[] =>
    games.map((each) => ({ game: each.game, visit: medianOf(each[which]) }));
  const tables = { "First visit": strips("first"), "Second visit": strips("second") };
  const filmstrip = await save(flags.filmstrip, formatFilmstrip([method, ...comparisons].join(" "), tables));

  if (flags.json) terminal.printJson(results.map((result) => ({ ...result, filmstrip })));
  else {
    const sections = results.flatMap((result) => [...formatResult(result), ""]);
    terminal.print([method, "", ...sections, ...comparisons, `Check the first screen in the filmstrip: ${filmstrip}`]);
  }
  await terminal.flush();
  // An error may leave a loading screen standing, which only `until` can tell from a title.
  for (const { game, first, second } of until === undefined ? games : []) {
    const thrower = [...first, ...second].find(({ errors }) => errors.length > 0);
    if (thrower) throw await explain(new FailedVisit(game, thrower, "threw an error"), flags, filmstrip);
  }
  for (const result of results) terminal.warn(troublesOf(result).map((line) => `warning: ${result.game}: ${line}`));
  const slow = results.filter(({ firstScreenMs }) => firstScreenMs > maxSeconds * 1000);
  if (slow.length === 0) return;
  const times = slow.map(({ game, firstScreenMs }) => `${quote(game)} took ${formatSeconds(firstScreenMs)}`);
  throw new CommandError("input", `${times.join(" and ")} to the first screen, and the limit is ${maxSeconds} s`);
}

async function explain(
  { game, visit, message }: FailedVisit,
  flags: MeasureFlags,
  filmstrip?: string,
): Promise<CommandError> {
  const summary = `${quote(game)} ${message}`;
  filmstrip ??= await save(flags.filmstrip, formatFilmstrip(summary, { "The visit": [{ game, visit }] }));
  const { dir, name } = parse(filmstrip);
  const screenshot = visit.screenshot && (await save(join(dir, `${name}.png`), visit.screenshot));
  const details = [
    ...(visit.failure ? [visit.failure] : []),
    ...troublesOf(visit),
    ...(screenshot ? [`Screenshot: ${screenshot}`] : []),
    `Filmstrip: ${filmstrip}`,
    ...(flags.until === undefined ? ["If the game is fine, name its first screen with --until."] : []),
  ];
  return new CommandError("input", summary, { details });
}

function troublesOf({ errors, missing, stopped }: Pick<Visit, "errors" | "missing" | "stopped">): string[] {
  const hosts = [...new Set(stopped.map((url) => new URL(url).hostname))];
  const requests = formatCount(stopped.length, "request");
  return [
    ...errors.slice(0, MAX_ERRORS).map((error) => `Uncaught ${error}`),
    ...(missing.length > 0 ? [`It asked for ${nameSome(missing)}, which it does not have`] : []),
    ...(hosts.length > 0 ? [`Stopped ${requests} to ${nameSome(hosts)}. --allow-host lets a host through`] : []),
  ];
}

async function save(file: string | undefined, content: string | Uint8Array): Promise<string> {
  const path = file ?? join(await mkdtemp(join(tmpdir(), "cartouche-")), "filmstrip.html");
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
    return path;
  } catch (error) {
    throw fileError(error, `write ${quote(path)}`);
  }
}

function parseExpression(text: string): string {
  const expression = text.trim().replace(/;$/, "");
  try {
    // This only compiles it. It runs in the page.
    new Function(`return (${expression}\n)`);
    return expression;
  } catch (error) {
    throw new InvalidArgumentError(`Give a JavaScript expression: ${Object(error).message}.`);
  }
}

function parseSeconds(text: string): number {
  const seconds = Number(/^\s*(\d*\.?\d+)\s*s?\s*$/.exec(text)?.[1]);
  if (!(seconds > 0)) throw new InvalidArgumentError("Give a number of seconds, such as 5 or 2.5.");
  return seconds;
}

function parseHtmlPath(path: string): string {
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError("Give the path of an .html file.");
  return path;
}

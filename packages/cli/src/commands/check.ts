import { type HostName, hosts } from "@cartouche/archive/node";
import { Command, Option } from "commander";
import { checkHost } from "../check/check-host.ts";
import type { Finding } from "../check/finding.ts";
import { inspect } from "../check/inspect.ts";
import { type Waiver, waiveOption } from "../check/waivers.ts";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { addInputOptions, type InputOptions } from "../input.ts";
import { totalSize } from "../metered.ts";
import { formatBytes, formatCount, quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

const TARGETS = Object.keys(hosts) as HostName[];

interface CheckOptions extends InputOptions {
  target?: HostName;
  json?: boolean;
  waive?: Waiver[];
}

export function checkCommand(terminal: Terminal): Command {
  const command = new Command("check")
    .description("find what a host would refuse, and assets that would not load")
    .argument("<game>", "a built game's folder, its ZIP, or a pack")
    .addOption(new Option("--target <host>", "the host to check for; all of them by default").choices(TARGETS))
    .addOption(waiveOption())
    .option("--json", "print the findings as JSON");
  return addInputOptions(command)
    .addHelpText("after", examples("check dist --target itch", "check game.zip", "check dist/game.cart --json"))
    .action((location: string, options: CheckOptions) => check(location, options, terminal));
}

async function check(
  location: string,
  { target, json, waive = [], ...inputOptions }: CheckOptions,
  terminal: Terminal,
): Promise<void> {
  const inspection = await inspect(location, inputOptions, terminal);
  const targets = target ? [target] : TARGETS;
  // Such URLs are right for a game on a site of its own, so they fail it only for a host that was asked for.
  const soften = (found: Finding): Finding =>
    !target && found.code === "absolute-url" ? { ...found, severity: "warning" } : found;
  const all = [...targets.flatMap((each) => checkHost(inspection, each)).map(soften), ...inspection.findings];
  const isWaived = (finding: Finding): boolean => waive.some((waiver) => waiver.covers(finding));
  const [findings, waived] = [all.filter((finding) => !isWaived(finding)), all.filter(isWaived)];
  for (const { text } of waive.filter((waiver) => !waived.some(waiver.covers))) {
    terminal.warn(`warning: --waive ${quote(text)} covers no finding`);
  }
  const faultCount = findings.filter(({ severity }) => severity === "fault").length;
  const [fileCount, totalBytes] = [inspection.files.length, totalSize(inspection.files)];
  const packs = inspection.packs.map(({ path }) => path);

  if (json) {
    terminal.printJson({
      ok: faultCount === 0,
      fileCount,
      totalBytes,
      packs,
      targets,
      findings,
      waived,
      notLookedInto: inspection.passedOver,
    });
  } else {
    terminal.print(
      `${location}: ${formatCount(fileCount, "file")}, ${formatBytes(totalBytes)}, ${formatCount(packs.length, "pack")}`,
    );
    for (const each of [...targets, undefined]) {
      const own = findings.filter((finding) => finding.target === each);
      terminal.print(formatSection(each ? hosts[each].title : "Names, packs, maps and atlases", own));
    }
    if (waived.length > 0) terminal.print(`Waived: ${formatCount(waived.length, "finding")}`);
  }
  await terminal.flush();
  if (faultCount > 0) throw new CommandError("input", `Found ${formatCount(faultCount, "fault")}`);
}

function formatSection(title: string, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [`${title}: OK`];
  const lines = findings.flatMap(({ severity, pack, message, remedy }) => [
    `  ${severity}: ${pack ? `In ${pack}: ` : ""}${message}`,
    `    ${remedy}`,
  ]);
  return [`${title}:`, ...lines];
}

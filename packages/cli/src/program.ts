import { createRequire } from "node:module";
import { Command } from "commander";
import { addCommand } from "./commands/add.ts";
import { catCommand } from "./commands/cat.ts";
import { checkCommand } from "./commands/check.ts";
import { convertCommand } from "./commands/convert.ts";
import { diffCommand } from "./commands/diff.ts";
import { extractCommand } from "./commands/extract.ts";
import { infoCommand } from "./commands/info.ts";
import { keygenCommand } from "./commands/keygen.ts";
import { lsCommand } from "./commands/ls.ts";
import { mapCommand } from "./commands/map.ts";
import { measureCommand } from "./commands/measure.ts";
import { mvCommand } from "./commands/mv.ts";
import { packCommand } from "./commands/pack.ts";
import { recordCommand } from "./commands/record.ts";
import { rmCommand } from "./commands/rm.ts";
import { serveCommand } from "./commands/serve.ts";
import { verifyCommand } from "./commands/verify.ts";
import { wrapCommand } from "./commands/wrap.ts";
import { examples } from "./examples.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** In the order of `--help`. */
const COMMANDS: ((terminal: Terminal) => Command)[] = [
  wrapCommand,
  recordCommand,
  packCommand,
  serveCommand,
  lsCommand,
  catCommand,
  extractCommand,
  infoCommand,
  verifyCommand,
  convertCommand,
  diffCommand,
  checkCommand,
  measureCommand,
  keygenCommand,
  addCommand,
  rmCommand,
  mvCommand,
  mapCommand,
];

/** The whole command line. It prints through the terminal, and throws where commander would exit. */
export function createProgram(terminal: Terminal): Command {
  const { description, version } = createRequire(import.meta.url)("../package.json");
  const program = new Command("cartouche")
    .description(description)
    .version(version)
    .addHelpText("after", examples("pack assets -o public/game.cart", "info public/game.cart", "help pack"))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd().split("\n")),
      writeErr: (text) => terminal.warn(text.trimEnd().split("\n")),
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    });
  for (const create of COMMANDS) {
    const command = create(terminal).copyInheritedSettings(program);
    program.addCommand(command.showHelpAfterError(`Usage: cartouche ${command.name()} ${command.usage()}`));
  }
  return program;
}

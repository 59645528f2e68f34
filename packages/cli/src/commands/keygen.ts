import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { generateSecret, generateSigningKeys } from "@cartouche/archive/keys";
import { fileError } from "@cartouche/archive/node/internal";
import { Argument, Command } from "commander";
import { CommandError } from "../command-error.ts";
import { examples } from "../examples.ts";
import { parseOutputPath } from "../parse-output-path.ts";
import { quote } from "../terminal/format.ts";
import type { Terminal } from "../terminal/terminal.ts";

const OWNER_ONLY = 0o600;

interface KeyFile {
  readonly path: string;
  readonly key: string;
  readonly mode?: number;
  readonly advice: string;
}

export function keygenCommand(terminal: Terminal): Command {
  return new Command("keygen")
    .description("make the keys to sign packs with, or to encrypt them")
    .addArgument(new Argument("<kind>", "what the keys are for").choices(["signing", "encryption"]))
    .requiredOption("-o, --output <name>", "writes <name>.key, and for signing also <name>.pub", parseOutputPath)
    .addHelpText("after", examples("keygen signing -o keys/studio", "keygen encryption -o keys/art"))
    .action(async (kind: string, { output }: { output: string }) => {
      const name = output.replace(/\.(key|pub)$/, "");
      if (/(^|[/\\])$/.test(name)) throw new CommandError("usage", "Give -o a name for the files, such as keys/studio");
      const files = kind === "signing" ? signingFiles(name) : encryptionFiles(name);
      await writeAllOrNone(files);
      terminal.print(files.map(({ path, advice }) => `Wrote ${path}: ${advice}`));
    });
}

function signingFiles(name: string): KeyFile[] {
  const { signingKey, publicKey } = generateSigningKeys();
  return [
    {
      path: `${name}.key`,
      key: signingKey,
      mode: OWNER_ONLY,
      advice: "for --sign. Back it up, and never ship or commit it",
    },
    { path: `${name}.pub`, key: publicKey, advice: "for the game's signedBy" },
  ];
}

function encryptionFiles(name: string): KeyFile[] {
  const advice = "for --encrypt and the game's secrets. Back it up: every release needs the same";
  return [{ path: `${name}.key`, key: generateSecret(), mode: OWNER_ONLY, advice }];
}

async function writeAllOrNone(files: readonly KeyFile[]): Promise<void> {
  const folder = dirname(files[0]!.path);
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileError(error, `make the folder ${quote(folder)}`);
  });
  for (const [i, { path, key, mode }] of files.entries()) {
    try {
      await writeFile(path, `${key}\n`, { flag: "wx", mode });
    } catch (error) {
      for (const written of files.slice(0, i)) await rm(written.path);
      if (Object(error).code !== "EEXIST") throw fileError(error, `write ${quote(path)}`);
      throw new CommandError(
        "input",
        `${quote(path)} already exists, and a key is never overwritten. Give -o another name`,
      );
    }
  }
}

import ts from "typescript";
import { expect, test } from "vitest";
import { createProgram } from "../../../packages/cli/src/program.ts";
import { Terminal } from "../../../packages/cli/src/terminal/terminal.ts";
import { describeApi } from "./describe-api.ts";
import { entryPoints, packages } from "./packages.ts";

type Command = ReturnType<typeof createProgram>;

const ADVICE = "If users should see this change, run `npm run snapshot` and add a changeset";

const declarations = ts.createProgram(
  entryPoints.map(({ typesFile }) => typesFile),
  { module: ts.ModuleKind.NodeNext, types: [] },
);

function describeCommand(command: Command): string {
  const options = command.options.map(({ flags, mandatory, argChoices, defaultValue }) => {
    const notes = [
      mandatory && "required",
      argChoices?.join(" | "),
      defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`,
    ];
    return `  ${[flags, ...notes].filter(Boolean).join("  ")}\n`;
  });
  const names = [command.name(), ...command.aliases()].join("|");
  return [`${names} ${command.usage()}\n${options.join("")}`, ...command.commands.map(describeCommand)].join("\n");
}

const commands = describeCommand(
  createProgram(new Terminal(process.stdout, process.stderr, new AbortController().signal)),
);

test.for(packages.filter((each) => each.entryPoints.length > 0))("the API of $id is as committed", async (each) => {
  const promised = each.entryPoints.filter(({ specifier }) => !specifier.endsWith("/internal"));
  const api = describeApi(declarations, { ...each, entryPoints: promised });
  await expect(api, ADVICE).toMatchFileSnapshot(`../snapshots/${each.id}.txt`);
});

test("the commands and flags are as committed", async () => {
  await expect(commands, ADVICE).toMatchFileSnapshot("../snapshots/cli.txt");
});

import { InvalidArgumentError, Option } from "commander";

/** `--allow-host`, whose list is for `allowedHosts`. */
export function allowHostOption(): Option {
  const description = "let the game reach this outside host, such as its engine's CDN; repeatable";
  return new Option("--allow-host <name>", description).argParser((text, earlier: string[] = []) => {
    const name = text.trim().replace(/^https?:\/\/|(:\d+)?(\/.*)?$/gi, "");
    if (!/^[\w*.-]+$/.test(name)) throw new InvalidArgumentError("Give a host's name, such as cdn.example.com.");
    return [...earlier, name.toLowerCase()];
  });
}

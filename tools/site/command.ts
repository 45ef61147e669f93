import { parseArgs } from "node:util";

/** A mistake in how a command was called. It ends the command with its message and exit status 2. */
export class CommandError extends Error {}

type Options<Name extends string> = Partial<Record<Name, string>>;

function parseOptions<Name extends string>(names: readonly Name[]): Options<Name> & { help?: boolean } {
  const valued = Object.fromEntries(names.map((name) => [name, { type: "string" as const }]));
  try {
    const { values } = parseArgs({ args: Deno.args, options: { ...valued, help: { type: "boolean", short: "h" } } });
    return values as Options<Name>;
  } catch (error) {
    throw new CommandError(`${error instanceof Error ? error.message : error}\nRun with --help for the options.`);
  }
}

/** Runs a command whose options each take a value. */
export async function runSiteCommand<Name extends string>(
  usage: string,
  names: readonly Name[],
  run: (options: Options<Name>) => Promise<void>,
): Promise<void> {
  try {
    const options = parseOptions(names);
    if (options.help) return console.log(usage);
    const empty = names.find((name) => options[name] === "");
    if (empty !== undefined) throw new CommandError(`--${empty} needs a value.`);
    await run(options);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(error.message);
    Deno.exit(2);
  }
}

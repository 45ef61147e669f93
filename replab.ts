// The `replab` command: `deno install -g --allow-read --allow-env --allow-run replab.ts`.
// It runs one of the tasks in deno.json, which gives that task its packages and only the permissions that it needs.
import { fileURLToPath } from "node:url";
import { exitOnOwnFaults, OUT_OF_MEMORY } from "./tools/own_faults.ts";
import { replabVersion } from "./tools/version.ts";

const COMMANDS: Readonly<Record<string, string>> = {
  start: "serve the course and the playground on this machine",
  bits: "show the bits of a struct's NetSerialize",
  audit: "map a project's replication, and find mistakes in it",
  sim: "run a scenario on a simulated server and its clients",
  scenario: "write a scenario that runs one of your classes",
  lesson: "write a new lesson, or prove a course's lessons",
  exercises: "write the lessons to a folder, to be checked with deno test",
  grade: "run the checks on a class's submissions",
  build: "write the course as a static site",
  package: "pack RepLab into an archive",
};

const USAGE = `Usage: replab COMMAND [options]

${Object.entries(COMMANDS).map(([name, summary]) => `  ${name.padEnd(12)}${summary}`).join("\n")}

Each command has its own --help. replab --version prints the version.`;

/** The statuses of a process that V8 aborted when its heap was full, or that the system killed. */
const ABORTED: readonly number[] = [133, 134, 137];

async function runTask(name: string, args: readonly string[]): Promise<number> {
  const config = fileURLToPath(new URL("./deno.json", import.meta.url));
  const task = new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "--config", config, name, ...args],
    env: { INIT_CWD: Deno.cwd(), REPLAB_INSTALLED: "1" },
  }).spawn();
  // On Windows, Ctrl+C reaches every process of the console by itself.
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? [] : ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) Deno.addSignalListener(signal, () => task.kill(signal));
  const { code } = await task.status;
  if (ABORTED.includes(code)) console.error(`The command was aborted. Most likely ${OUT_OF_MEMORY}`);
  return code;
}

exitOnOwnFaults((message) => console.error("%s", message));
const [command = "--help", ...args] = Deno.args;
if (Object.hasOwn(COMMANDS, command)) Deno.exit(await runTask(command, args));
else if (["--help", "-h", "help"].includes(command)) console.log(USAGE);
else if (["--version", "-V", "version"].includes(command)) console.log(`RepLab ${replabVersion()}`);
else {
  console.error(`There is no command ${JSON.stringify(command)}.\n\n${USAGE}`);
  Deno.exitCode = 2;
}

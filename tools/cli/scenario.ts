import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { draftClassScenario, type RunnableClass, runnableClasses } from "../../core/scenario_writer/mod.ts";
import { asCalled, COMMAND_LINE, runCommand, usageError, writing } from "./command.ts";
import { shownPath, typedPath, userPath } from "./paths.ts";
import { SourceReader } from "./sources.ts";
import { formatTable } from "./tables.ts";

const USAGE = `Usage: deno task scenario PATH... [--class NAME] [--listen] [--out FILE] [--force] [--json]

Writes a scenario that runs one class: it changes each replicated property, has a player join late, and calls each RPC.
A PATH is a C++ file, a folder or a glob. With no --class, it lists the classes.

  --class NAME   the actor, component or subobject to run
  --listen       use a listen server, and not a dedicated one
  --out FILE     write it there, and not to the terminal
  --force        replace FILE if it exists
  --json         print one JSON document

Exit status: 0 it was written, 2 it could not be, 3 RepLab itself failed.`;

function formatClasses(classes: readonly RunnableClass[]): string {
  const rows = classes.map(({ name, kind, replicatedMembers, file, line }) => [
    name,
    kind,
    replicatedMembers,
    `${shownPath(file)}:${line}`,
  ]);
  return `${formatTable(["Class", "Kind", "Properties and RPCs", "Declared at"], rows)}\nChoose one with --class NAME.`;
}

runCommand(USAGE, ["class", "out"], ({ positionals, option, flag }) => {
  if (positionals.length === 0) throw usageError("Name a C++ file, a folder or a glob. See --help.");
  const className = option("class");
  const out = option("out") === undefined ? undefined : userPath(option("out")!);
  if (className === undefined && out) throw usageError("--out needs --class. Leave both out to list the classes.");
  if (out && existsSync(out) && !flag("force")) {
    throw usageError(`${shownPath(out)} exists. Name another file, or add --force to replace it.`);
  }
  const reader = new SourceReader();
  const files = positionals.flatMap((entry) => reader.read(entry, COMMAND_LINE));
  if (className === undefined) {
    const classes = runnableClasses(files);
    if (classes.length === 0) {
      throw usageError("These files have no actor, component or replicated object class. Name their headers too.");
    }
    return { json: { classes }, text: formatClasses(classes), diagnostics: [] };
  }

  const folder = out ? dirname(out) : userPath(".");
  const sources = positionals.map((entry) => relative(folder, userPath(entry)).replaceAll(sep, "/") || ".");
  const server = flag("listen") ? "listen" : "dedicated";
  const { text, warnings } = draftClassScenario(files, className, { server, sources });
  if (!out) return { json: { scenario: text }, text: text.trimEnd(), diagnostics: warnings };
  writing(out, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(out, text);
  });
  const summary = asCalled(`Wrote ${shownPath(out)}. Run it with: deno task sim ${typedPath(out)}`);
  return { json: { scenario: text, file: out }, summary, diagnostics: warnings };
}, ["listen", "force", "json"]);

import { existsSync } from "node:fs";
import { serveCourse } from "../site/fresh_host.tsx";
import { printDiagnostics, refusePositionals, runCommand, usageError } from "./command.ts";
import { courseFromOption } from "./course_option.ts";
import { addressFromOptions, serve, SERVER_HELP, SERVER_OPTIONS } from "./listening.ts";

const USAGE = `Usage: deno task fresh:start [--port 8000] [--host 127.0.0.1] [--lessons DIR]

Serves the course from the build that \`deno task fresh:build\` wrote.

${SERVER_HELP}`;

const BUILT_SERVER = new URL("../../_fresh/server.js", import.meta.url);

await runCommand(USAGE, SERVER_OPTIONS, async (given) => {
  refusePositionals(given);
  const address = addressFromOptions(given);
  const course = courseFromOption(given);
  if (!existsSync(BUILT_SERVER)) throw usageError("There is no build to serve. Run `deno task fresh:build` first.");
  printDiagnostics([...course.problems, ...course.warnings]);
  serveCourse(course);
  const built: { default: { fetch: Deno.ServeHandler } } = await import(BUILT_SERVER.href);
  return { text: await serve(address, built.default.fetch), diagnostics: [] };
}, []);

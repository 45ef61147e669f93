import { LiveSite } from "../site/live/live_site.ts";
import { printDiagnostics, refusePositionals, runCommand } from "./command.ts";
import { courseFolder, courseFromOption } from "./course_option.ts";
import { addressFromOptions, serve, SERVER_HELP, SERVER_OPTIONS } from "./listening.ts";

const USAGE = `Usage: deno task start [--port 8000] [--host 127.0.0.1] [--lessons DIR]

Serves the course. Saving a lesson's file updates its open page, and shows any mistake there.

${SERVER_HELP}`;

await runCommand(USAGE, SERVER_OPTIONS, async (given) => {
  refusePositionals(given);
  const address = addressFromOptions(given);
  const site = await LiveSite.open(courseFolder(given), courseFromOption(given), printDiagnostics);
  // Only the bundler needs the `run` permission, and it has finished.
  await Deno.permissions.revoke({ name: "run" });
  const text = await serve(address, (request) => site.respond(request));
  site.watch();
  return { text, diagnostics: [] };
}, []);

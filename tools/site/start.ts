import { CommandError, runSiteCommand } from "./command.ts";
import { courseFromOption } from "./course_option.ts";
import { exportSite } from "./exporter.tsx";
import { serveSite } from "./server.ts";

const USAGE = `Usage: deno task start [--port 8000] [--lessons DIR]

Builds the course in memory and serves it to this machine alone.

  --port N        the port to listen on, or 0 for any free one (default: 8000)
  --lessons DIR   a folder of lessons to use in place of the built-in course`;

function portNumber(option: string): number {
  if (/^\d+$/.test(option) && Number(option) <= 65535) return Number(option);
  throw new CommandError(`--port needs a number from 0 to 65535, and "${option}" is not one.`);
}

await runSiteCommand(USAGE, ["port", "lessons"], async (options) => {
  const port = portNumber(options.port ?? "8000");
  const files = await exportSite({ base: "/", course: courseFromOption(options.lessons) });
  try {
    console.log(`RepLab is at http://127.0.0.1:${serveSite(files, "/", port).addr.port}/ (Ctrl+C stops it)`);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied)) throw error;
    const cause = error instanceof Deno.errors.AddrInUse ? "is in use" : "is not open to this user";
    throw new CommandError(`Port ${port} ${cause}. Choose another with --port.`);
  }
});
